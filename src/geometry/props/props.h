// A function for each prop, by file; models/props.c has their table.
#pragma once

#include "geometry/mesh_builder.h"

// stores.c
void prop_chest(MeshBuilder *mesh);
void prop_barrel(MeshBuilder *mesh);
void prop_sacks(MeshBuilder *mesh);
void prop_urn(MeshBuilder *mesh);
void prop_gold(MeshBuilder *mesh);
void prop_cage(MeshBuilder *mesh);
void prop_display_case(MeshBuilder *mesh);
void prop_boxes(MeshBuilder *mesh);
void prop_safe(MeshBuilder *mesh);

// furniture.c
void prop_table(MeshBuilder *mesh);
void prop_bench(MeshBuilder *mesh);
void prop_bookshelf(MeshBuilder *mesh);
void prop_bed(MeshBuilder *mesh);
void prop_weapon_rack(MeshBuilder *mesh);
void prop_throne(MeshBuilder *mesh);
void prop_rug(MeshBuilder *mesh);
void prop_runner(MeshBuilder *mesh);
void prop_marker(MeshBuilder *mesh);

// stonework.c
void prop_statue(MeshBuilder *mesh);
void prop_sarcophagus(MeshBuilder *mesh);
void prop_altar(MeshBuilder *mesh);
void prop_pedestal(MeshBuilder *mesh);
void prop_fountain(MeshBuilder *mesh);
void prop_well(MeshBuilder *mesh);
void prop_idol(MeshBuilder *mesh);

// metalwork.c
void prop_brazier(MeshBuilder *mesh);
void prop_chandelier(MeshBuilder *mesh);
void prop_candles(MeshBuilder *mesh);
void prop_bell(MeshBuilder *mesh);
void prop_machine(MeshBuilder *mesh);
void prop_anvil(MeshBuilder *mesh);
void prop_cauldron(MeshBuilder *mesh);
void prop_great_bell(MeshBuilder *mesh);
void prop_winch(MeshBuilder *mesh);

// on_walls.c
void prop_banner(MeshBuilder *mesh);
void prop_chains(MeshBuilder *mesh);
void prop_cobweb(MeshBuilder *mesh);
void prop_niche(MeshBuilder *mesh);
void prop_ossuary(MeshBuilder *mesh);
void prop_inscription(MeshBuilder *mesh);
void prop_painting(MeshBuilder *mesh);
void prop_mirror(MeshBuilder *mesh);
void prop_tapestry(MeshBuilder *mesh);
void prop_mural(MeshBuilder *mesh);
void prop_leaning_ladder(MeshBuilder *mesh);

// natural.c
void prop_bones(MeshBuilder *mesh);
void prop_remains(MeshBuilder *mesh);
void prop_rubble(MeshBuilder *mesh);
void prop_mushrooms(MeshBuilder *mesh);
void prop_crystals(MeshBuilder *mesh);
void prop_skeleton(MeshBuilder *mesh);
void prop_headless_body(MeshBuilder *mesh);
void prop_straw(MeshBuilder *mesh);

// mechanisms.c
void prop_key(MeshBuilder *mesh);
void prop_plate(MeshBuilder *mesh);
void prop_lever(MeshBuilder *mesh);
void prop_button(MeshBuilder *mesh);
void prop_keyhole(MeshBuilder *mesh);
void model_trigger_post(MeshBuilder *mesh);
void model_trapdoor(MeshBuilder *mesh);

// avatar.c
void model_avatar(MeshBuilder *mesh);
