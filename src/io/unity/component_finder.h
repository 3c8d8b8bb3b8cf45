// Finds the player, the player's camera and the pan script among a game's components.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "io/unity/hierarchy.h"

namespace flingwalk {

struct Component {
    ObjectRef ref;
    std::optional<ObjectRef> game_object;
    std::optional<ObjectRef> transform;
    UnityValues values;
    bool is_enabled;  ///< Also requires its GameObject and all ancestors to be active.
    bool was_imported = false;

    /// Its own checkbox, whatever its GameObject's.
    [[nodiscard]] bool is_unchecked() const { return values.get_text("m_Enabled") == "0"; }
    /// The property path of the field `name`, in any spelling. Empty if there is none.
    [[nodiscard]] std::string find_field_path(std::string_view name) const;
};

struct Player {
    const Component* script;
    const Component* capsule;
    std::optional<ObjectRef> camera_target;  ///< A Transform.
};

struct CameraComponents {
    const Component* lens;
    const Component* shoulder = nullptr;  ///< Its Third Person Follow, if any.
    const Component* orbits = nullptr;    ///< The component with its three orbits, if any.
    const Component* damping = nullptr;   ///< Of the orbits.
    const Component* composer = nullptr;
    const Component* offset = nullptr;  ///< Its Camera Offset extension, if any.
    /// A FreeLook's top and bottom rigs have their own.
    std::vector<const Component*> other_dampings;
    std::vector<const Component*> other_composers;
    std::optional<ObjectRef> follow_target;
    std::optional<ObjectRef> look_at_target;

    [[nodiscard]] bool is_supported() const { return shoulder != nullptr || orbits != nullptr; }
};

class ComponentFinder {
public:
    /// A relevant script contains one of these. Some omit their first letter, which may be in
    /// either case.
    static constexpr std::array<std::string_view, 16> keywords{
        "otationSmoothTime", "urnSmooth",  "urnsmooth",
        "urn_smooth",        "URN_SMOOTH", "ApplyAfter",
        "ecelerationRate",   "MoveSpeed",  "SprintSpeed",
        "JumpHeight",        "Lens",       "Orbits",
        "CameraDistance",    "m_XDamping", "TrackedObjectOffset",
        "TargetOffset"};

    /// Throws `InputError` if a name in `choice` matches nothing.
    ComponentFinder(const PrefabLoader& prefabs, const Hierarchy& hierarchy,
                    const ImportChoice& choice);
    ComponentFinder(const ComponentFinder&) = delete;
    ComponentFinder& operator=(const ComponentFinder&) = delete;

    std::optional<Player> player;
    std::optional<CameraComponents> camera;
    /// The names to choose from, with the chosen one first.
    std::vector<std::string> player_names;
    std::vector<std::string> camera_names;
    bool camera_follows_player = false;
    const Component* pan_script = nullptr;
    const Component* main_camera = nullptr;  ///< The Unity Camera that is tagged MainCamera.
    /// What was skipped, and why.
    std::vector<std::string> diagnostics;
    bool has_first_person = false;

    /// The name of its GameObject, in quotes.
    [[nodiscard]] std::string get_display_name(const Component& component) const;

    /// The first component of `game_object` that has the property `path`. An enabled one is
    /// preferred.
    [[nodiscard]] const Component* get_component(const std::optional<ObjectRef>& game_object,
                                                 std::string_view path) const;

private:
    [[nodiscard]] std::string get_name(const Component& component) const;
    [[nodiscard]] const Component* get_enabled_component(
        const std::optional<ObjectRef>& game_object, std::string_view path) const;
    /// The GameObject that has the Cinemachine components of `lens`, or of its FreeLook rig.
    [[nodiscard]] std::optional<ObjectRef> find_pipeline_object(const Component& lens,
                                                                int rig_index) const;
    [[nodiscard]] CameraComponents get_camera_components(const Component& lens) const;
    [[nodiscard]] std::vector<CameraComponents> find_cameras() const;
    [[nodiscard]] int score_follow_target(const CameraComponents& candidate,
                                          const Player& target_player) const;
    void choose_player(const std::vector<CameraComponents>& cameras, const std::string& name);
    [[nodiscard]] std::optional<CameraComponents> find_default_camera(
        std::vector<CameraComponents> cameras);
    void choose_camera(const std::vector<CameraComponents>& cameras, const ImportChoice& choice);

    const Hierarchy& hierarchy_;
    std::vector<Component> components_;
    std::multimap<ObjectRef, const Component*> by_game_object_;
};

}  // namespace flingwalk
