#include "geometry/models/stairs.h"

#include "geometry/models/arch.h"

#define MOUTH_OUTSET 0.04F // of the wall's opening, which the frame hides
#define TUNNEL_HALF_WIDTH 0.4F
#define TUNNEL_UP_RISE 0.62F
#define TUNNEL_DOWN_RISE (-0.25F)

enum { STEPS = 6 };

// Each tread is pale at its nose, so that the flight reads from above and below.
static void steps(MeshBuilder *mesh, float rise)
{
    const float edge = 0.5F - GAP;
    for (int i = 0; i < STEPS; i++) {
        float near = edge - 2 * edge * (float)i / STEPS;
        float far = edge - 2 * edge * (float)(i + 1) / STEPS;
        float top = rise * (float)(i + 1) / STEPS;
        float shade = 1 - 0.13F * (float)i;
        mesh_use(mesh, MATERIAL_TRIM, 0.7F * shade);
        mesh_box(mesh, AT(-edge, fminf(rise, 0) - 0.1F, far), AT(edge, top, near), FACES_AROUND);
        Vertex *tread = mesh_quad(mesh, AT(-0.5F, top, near), AT(0.5F, top, near),
                                  AT(0.5F, top, far), AT(-0.5F, top, far));
        for (int corner = 0; corner < 4; corner++) {
            bool at_nose = (corner < 2) == (rise > 0);
            glm_vec3_fill(tread[corner].tint.raw, shade * (at_nose ? 1.9F : 0.5F));
        }
    }
}

void model_stairs_up(MeshBuilder *mesh)
{
    steps(mesh, STAIRS_RISE);
}

// Stepped parapets show the flight from afar, when its treads lie out of sight below the floor.
void model_stairs_down(MeshBuilder *mesh)
{
    const float edge = 0.5F - 2 * GAP;
    steps(mesh, -STAIRS_FALL);
    for (int i = 0; i < STEPS; i++) {
        float near = edge - 2 * edge * (float)i / STEPS;
        float far = edge - 2 * edge * (float)(i + 1) / STEPS;
        float top = 0.3F - 0.075F * (float)i;
        mesh_use(mesh, MATERIAL_TRIM, 1.15F - 0.15F * (float)i);
        mesh_box(mesh, AT(-edge, -STAIRS_FALL, far), AT(-0.39F, top, near),
                 FACES_AROUND | FACE_TOP);
        mesh_box(mesh, AT(0.39F, -STAIRS_FALL, far), AT(edge, top, near), FACES_AROUND | FACE_TOP);
    }
    mesh_use(mesh, MATERIAL_UPPER, 0.7F);
    mesh_hollow(mesh, AT(-0.5F, -STAIRS_FALL - 0.1F, -0.5F), AT(0.5F, 0, 0.5F),
                FACE_EAST | FACE_SOUTH | FACE_WEST | FACE_BOTTOM);
}

// Closes the end of stairs down that lead to no wall.
void model_stair_end(MeshBuilder *mesh)
{
    mesh_use(mesh, MATERIAL_UPPER, 0.3F);
    mesh_hollow(mesh, AT(-0.5F, -STAIRS_FALL - 0.1F, -0.5F), AT(0.5F, 0, 0.5F), FACE_NORTH);
}

static Arch mouth_of(float foot)
{
    return (Arch){0, 0.35F, foot, foot + 0.55F, foot + 0.88F};
}

// Takes the place of the wall at the end of a flight, from the floor up to `top`.
static void mouth(MeshBuilder *mesh, float foot, float top)
{
    Arch arch = mouth_of(foot);
    arch_add_frame(mesh, arch, 0.085F, -0.45F);
    mesh_use(mesh, MATERIAL_UPPER, 1);
    arch.foot = fminf(foot, 0) - 0.05F;
    arch_add_wall(mesh, arch, MOUTH_OUTSET, top + GAP, -0.5F);
}

void model_mouth_up(MeshBuilder *mesh)
{
    mouth(mesh, STAIRS_RISE, MOUTH_TOP);
}

void model_mouth_down(MeshBuilder *mesh)
{
    mouth(mesh, -STAIRS_FALL, 1);
}

// The flight that goes on beyond a mouth, for a cell.
typedef struct Tunnel {
    float foot;
    float rise;
    Style style;
} Tunnel;

// The wall at the tunnel's end is lit from round a corner, low on the west.
static SurfacePoint far_wall_point(const Tunnel *tunnel, vec3s position)
{
    float across = 0.5F + position.x / (2 * TUNNEL_HALF_WIDTH);
    float height = position.y - (tunnel->foot + tunnel->rise);
    float light = fmaxf(1 - hypotf(0.95F * across, 0.85F * (height - 0.25F)), 0);
    return (SurfacePoint){position, {{position.x, -position.y}}, light * light * light};
}

static SurfacePoint on_far_wall(const void *context, float across, float down)
{
    const Tunnel *tunnel = context;
    return far_wall_point(tunnel, AT((2 * across - 1) * TUNNEL_HALF_WIDTH,
                                     tunnel->foot + tunnel->rise + 1.5F * down - 0.3F, -1.47F));
}

// The same wall, cut to fit inside the mouth's frame.
static SurfacePoint on_flat_far_wall(const void *context, float across, float down)
{
    const Tunnel *tunnel = context;
    vec2s top = arch_point(tunnel->style, mouth_of(tunnel->foot),
                           (int)lroundf(across * ARCH_SEGMENTS), MOUTH_OUTSET + GAP);
    return far_wall_point(tunnel,
                          AT(top.x, glm_lerp(tunnel->foot - 0.1F, top.y, down), GAP - 0.5F));
}

static void far_wall(MeshBuilder *mesh, Surface surface)
{
    mesh_glow(mesh, AT(0.8F, 0.42F, 0.17F));
    mesh->material = MATERIAL_UPPER;
    mesh_surface(mesh, surface);
}

// The treads fade with depth. Without `is_whole`, only their risers are built.
static void tunnel_flight(MeshBuilder *mesh, Tunnel tunnel, bool is_whole)
{
    enum { TREADS = 7 };
    const float half = TUNNEL_HALF_WIDTH;
    guint first = mesh->vertices->len;
    for (int i = 0; i < TREADS; i++) {
        float near = -0.5F - 0.98F * (float)i / TREADS;
        float far = near - 0.98F / TREADS;
        float top = tunnel.foot + tunnel.rise * (float)(i + 1) / TREADS;
        float roof = top + 0.95F - tunnel.rise / TREADS;
        guint tread = mesh->vertices->len;
        mesh_use(mesh, MATERIAL_TRIM, 1.5F);
        mesh_box(mesh, AT(-half, top - 0.3F, far), AT(half, top, near),
                 FACE_SOUTH | (is_whole ? FACE_TOP : 0));
        mesh_fade(mesh, tread, top, top - 0.45F);
        if (is_whole) {
            mesh_use(mesh, MATERIAL_UPPER, 1.3F);
            mesh_hollow(mesh, AT(-half, top - 0.3F, far - GAP), AT(half, roof + 0.3F, near),
                        FACE_EAST | FACE_WEST);
            mesh_box(mesh, AT(-half, roof, far - GAP), AT(half, roof + 0.3F, near - GAP),
                     FACE_BOTTOM | (tunnel.rise < 0 ? FACE_SOUTH : FACE_NORTH));
        }
    }
    for (guint i = first; i < mesh->vertices->len; i++) {
        Vertex *vertex = &g_array_index(mesh->vertices, Vertex, i);
        float near = fmaxf(vertex->position.z + 1.48F, 0);
        vertex->tint = glms_vec3_scale(vertex->tint, 0.1F + 1.3F * near * near);
    }
}

static void whole_tunnel(MeshBuilder *mesh, Tunnel tunnel)
{
    tunnel_flight(mesh, tunnel, true);
    far_wall(mesh, (Surface){on_far_wall, &tunnel, 3, 5, AT(0, 0, 0)});
}

// A relief of the tunnel within the depth of the mouth's frame. No part of it passes the wall, so
// it neither shows in the cell behind nor lets that cell's pieces show in it.
static void flat_tunnel(MeshBuilder *mesh, Tunnel tunnel)
{
    guint first = mesh->vertices->len;
    if (tunnel.rise > 0) {
        tunnel_flight(mesh, tunnel, false);
    }
    for (guint i = first; i < mesh->vertices->len; i++) {
        vec3s *position = &g_array_index(mesh->vertices, Vertex, i).position;
        position->z = 2 * GAP - 0.5F + 0.02F * (position->z + 1.5F);
    }
    far_wall(mesh, (Surface){on_flat_far_wall, &tunnel, ARCH_SEGMENTS, 4, AT(0, 0, 0)});
}

void model_tunnel_up(MeshBuilder *mesh)
{
    whole_tunnel(mesh, (Tunnel){STAIRS_RISE, TUNNEL_UP_RISE, mesh->style});
}

void model_tunnel_down(MeshBuilder *mesh)
{
    whole_tunnel(mesh, (Tunnel){-STAIRS_FALL, TUNNEL_DOWN_RISE, mesh->style});
}

void model_flat_tunnel_up(MeshBuilder *mesh)
{
    flat_tunnel(mesh, (Tunnel){STAIRS_RISE, TUNNEL_UP_RISE, mesh->style});
}

void model_flat_tunnel_down(MeshBuilder *mesh)
{
    flat_tunnel(mesh, (Tunnel){-STAIRS_FALL, TUNNEL_DOWN_RISE, mesh->style});
}
