// The character as capsules: a body with a painted visor, and two-bone arms and legs.
#pragma once

#include "render/draw_list.h"
#include "sim/character/character_visual.h"

namespace flingwalk {

/// Adds the character's capsules, and makes it the shadow caster. Near the camera it fades to an
/// outline.
void add_character(DrawList& draw_list, const CharacterVisual& visual,
                   const ControllerParams& capsule, Color color);

/// Adds the baseline's character in one color. Near the camera it fades out.
void add_ghost(DrawList& draw_list, const CharacterVisual& visual, const ControllerParams& capsule,
               Color color);

}  // namespace flingwalk
