// What docs/tuning.md and docs/porting.md promise about the user's values. It uses none of the
// application's logic, so that a test can compare the two.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace flingwalk {

using ModelValues = std::map<std::string, double>;

/// All that is saved and undone.
struct ModelProject {
    struct Part {
        std::string file;
        ModelValues fields;
        bool operator==(const Part&) const = default;
    };

    ModelValues values;
    std::optional<ModelValues> side_a;
    std::map<std::string, Part> game;  ///< By "player" or "camera".
    std::optional<double> image_aspect_ratio;
    ModelValues values_before_image;

    /// "It is as wide as Map width. The depth follows its shape." Side A has the same map.
    void set(const std::string& key, double value) {
        values[key] = value;
        if (image_aspect_ratio && key == "pan.bounds")
            values["pan.bounds_z"] = value * *image_aspect_ratio;
        if (side_a && image_aspect_ratio && key == "pan.bounds") {
            for (const char* side : {"pan.bounds", "pan.bounds_z"}) (*side_a)[side] = values[side];
        }
    }

    /// "Its values become yours and side A." "Opening the same file again keeps the values that you
    /// tuned, and the others follow the file."
    void open_game(const std::string& part_name, const Part& part) {
        const Part previous = game[part_name];
        const bool is_same_file = previous.file == part.file;
        if (!side_a && !is_same_file) {
            // "The blue ghost is your game as it is now."
            side_a = values;
            for (const auto& [name, other] : game) {
                for (const auto& [key, value] : other.fields) (*side_a)[key] = value;
            }
        }
        for (const auto& [key, value] : part.fields) {
            for (ModelValues* side : {&values, side_a ? &*side_a : nullptr}) {
                if (side != nullptr && (!is_same_file || side->at(key) == previous.fields.at(key)))
                    (*side)[key] = value;
            }
        }
        game[part_name] = part;
    }

    void open_image(double aspect_ratio) {
        if (!image_aspect_ratio) {
            for (const char* key : {"pan.bounds", "pan.bounds_z", "camera.projection"})
                values_before_image[key] = values[key];
        }
        image_aspect_ratio = aspect_ratio;
        set("pan.bounds", values["pan.bounds"]);
        set_on_both_sides("camera.projection", 1);
    }

    /// "Back to the town restores the projection, the bounds and the view from before."
    void remove_image() {
        for (const auto& [key, value] : values_before_image) set_on_both_sides(key, value);
        image_aspect_ratio.reset();
        values_before_image.clear();
    }

    void set_on_both_sides(const std::string& key, double value) {
        values[key] = value;
        if (side_a) (*side_a)[key] = value;
    }

    bool operator==(const ModelProject&) const = default;
};

}  // namespace flingwalk
