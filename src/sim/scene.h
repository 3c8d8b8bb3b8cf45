#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "sim/character/clip.h"
#include "sim/collision/box.h"
#include "sim/collision/collision.h"
#include "sim/map_image.h"

namespace flingwalk {

/// The immutable data of a run. Any number of Worlds can share one.
struct Scene {
    Scene(std::vector<Box> scene_boxes, Clips scene_clips)
        : boxes(std::move(scene_boxes)), clips(std::move(scene_clips)), collision(boxes) {}

    std::vector<Box> boxes;
    Clips clips;
    CollisionWorld collision;
    std::shared_ptr<const MapImage> map_image;  ///< Replaces the default ground, if set.
};

}  // namespace flingwalk
