#include "geometry/model.h"

#include "geometry/shapes_edit.h"

void model_build(const Model *model, MeshBuilder *mesh)
{
    MeshMark start = shape_mark(mesh);
    if (model->build) {
        model->build(mesh);
    }
    if (model->object) {
        shape_finish(mesh, start);
    }
}
