// Scenes and prefabs, shaped as Unity saves them.
#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "temp_directory.h"

namespace flingwalk {

inline const std::string unity_header = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";

inline std::string make_unity_guid(int number) {
    return fmt::format("abcdef{:026}", number);
}

struct UnityTransform {
    double y = 0;
    double scale = 1;
    int parent = 0;
    bool is_active = true;
};

/// A GameObject numbered `id`, and its Transform, `id + 1`.
inline std::string format_unity_object(int id, std::string_view name,
                                       UnityTransform transform = {}) {
    return fmt::format(
        "--- !u!1 &{0}\nGameObject:\n  m_Component:\n  - component: {{fileID: {1}}}\n"
        "  m_Name: {2}\n  m_TagString: Untagged\n  m_IsActive: {3:d}\n"
        "--- !u!4 &{1}\nTransform:\n  m_GameObject: {{fileID: {0}}}\n"
        "  m_LocalRotation: {{x: -0, y: -0, z: -0, w: 1}}\n"
        "  m_LocalPosition: {{x: 0, y: {4}, z: 0}}\n  m_LocalScale: {{x: {5}, y: {5}, z: {5}}}\n"
        "  m_Children: []\n  m_Father: {{fileID: {6}}}\n",
        id, id + 1, name, transform.is_active, transform.y, transform.scale, transform.parent);
}

inline std::string format_unity_script(int id, int owner, std::string_view fields) {
    return fmt::format(
        "--- !u!114 &{}\nMonoBehaviour:\n  m_GameObject: {{fileID: {}}}\n  m_Enabled: 1\n"
        "  m_Script: {{fileID: 11500000, guid: {}, type: 3}}\n  m_Name: \n{}",
        id, owner, make_unity_guid(9999), fields);
}

inline std::string format_unity_capsule(int id, int owner) {
    return fmt::format(
        "--- !u!143 &{}\nCharacterController:\n  m_GameObject: {{fileID: {}}}\n  m_Enabled: 1\n"
        "  m_Height: 1.6\n  m_Radius: 0.4\n  m_SlopeLimit: 50\n  m_StepOffset: 0.25\n"
        "  m_SkinWidth: 0.02\n  m_Center: {{x: 0, y: 0.82, z: 0}}\n",
        id, owner);
}

inline constexpr std::string_view starter_fields =
    "  MoveSpeed: 2.5\n  SprintSpeed: 6\n  RotationSmoothTime: 0.12\n  SpeedChangeRate: 8\n"
    "  JumpHeight: 1.2\n  Gravity: -18\n  JumpTimeout: 0.3\n  FallTimeout: 0.15\n"
    "  TopClamp: 80\n  BottomClamp: -20\n";

/// Its script is `id + 2`, and its camera target, 1.3 m up, has the Transform `id + 5`.
inline std::string format_unity_character(int id, std::string_view name,
                                          std::string_view fields = starter_fields,
                                          UnityTransform transform = {}) {
    return format_unity_object(id, name, transform) +
           format_unity_script(
               id + 2, id,
               fmt::format("{}  CinemachineCameraTarget: {{fileID: {}}}\n", fields, id + 4)) +
           format_unity_capsule(id + 3, id) +
           format_unity_object(id + 4, "PlayerCameraRoot", {.y = 1.3, .parent = id + 1});
}

/// Cinemachine 2's, with its Third Person Follow in a hidden child. Its lens is `id + 2`.
inline std::string format_unity_camera(int id, std::string_view name, int follow_target,
                                       double distance, double fov = 40) {
    return format_unity_object(id, name) +
           format_unity_script(
               id + 2, id,
               fmt::format("  m_Follow: {{fileID: {}}}\n  m_Lens:\n    FieldOfView: {}\n"
                           "  m_ComponentOwner: {{fileID: {}}}\n",
                           follow_target, fov, id + 4)) +
           format_unity_object(id + 3, "cm", {.parent = id + 1}) +
           format_unity_script(id + 5, id + 3,
                               fmt::format("  Damping: {{x: 0.1, y: 0.5, z: 0.3}}\n"
                                           "  ShoulderOffset: {{x: 0.5, y: 0.2, z: 0}}\n"
                                           "  VerticalArmLength: 0.4\n  CameraSide: 1\n"
                                           "  CameraDistance: {}\n",
                                           distance));
}

/// Cinemachine 3's, with three rings, a radial scale of 2 and recentering. Its lens is `id + 2`.
inline std::string format_unity_orbits(int id, int follow_target,
                                       std::string_view lens_fields = "") {
    return format_unity_object(id, "Rings") +
           format_unity_script(id + 2, id,
                               fmt::format("  Target:\n    TrackingTarget: {{fileID: {}}}\n  "
                                           "Lens:\n    FieldOfView: 45\n{}",
                                           follow_target, lens_fields)) +
           format_unity_script(
               id + 3, id,
               "  TrackerSettings:\n    PositionDamping: {x: 1, y: 1, z: 1}\n  OrbitStyle: 1\n"
               "  Orbits:\n    Top: {Radius: 1, Height: 2}\n    Center: {Radius: 2, Height: 1}\n"
               "    Bottom: {Radius: 1, Height: 0}\n  RadialAxis:\n    Value: 2\n"
               "  HorizontalAxis:\n    Recentering: {Enabled: 1, Wait: 0.5, Time: 2}\n");
}

struct UnityOverride {
    int target;
    std::string_view path;
    std::string_view value;
    int reference = 0;
};

inline std::string format_unity_instance(int id, int prefab,
                                         const std::vector<UnityOverride>& overrides = {}) {
    std::string text = fmt::format(
        "--- !u!1001 &{}\nPrefabInstance:\n  m_Modification:\n"
        "    m_TransformParent: {{fileID: 0}}\n    m_Modifications:\n",
        id);
    for (const auto& [target, path, value, reference] : overrides)
        text += fmt::format(
            "    - target: {{fileID: {}, guid: {},\n        type: 3}}\n      propertyPath: {}\n"
            "      value: {}\n      objectReference: {{fileID: {}}}\n",
            target, make_unity_guid(prefab), path, value, reference);
    return text + fmt::format("  m_SourcePrefab: {{fileID: 100100000, guid: {}, type: 3}}\n",
                              make_unity_guid(prefab));
}

/// A placeholder for the object `source` of an instance, which the file references as `id`.
inline std::string format_unity_stripped(int id, bool is_transform, int instance, int source) {
    return fmt::format(
        "--- !u!{} &{} stripped\n{}:\n  m_CorrespondingSourceObject: {{fileID: {}, type: 3}}\n"
        "  m_PrefabInstance: {{fileID: {}}}\n",
        is_transform ? 4 : 1, id, is_transform ? "Transform" : "GameObject", source, instance);
}

struct TempUnityProject : TempDirectory {
    /// Saves it under Assets, with a .meta if it has a `guid`. Returns its path.
    std::filesystem::path save(const std::string& name, const std::string& objects, int guid = 0) {
        std::filesystem::path file = (path / "Assets" / name).lexically_normal();
        std::filesystem::create_directories(file.parent_path());
        std::ofstream(file) << unity_header << objects;
        if (guid != 0)
            std::ofstream(file.string() + ".meta")
                << "fileFormatVersion: 2\nguid: " << make_unity_guid(guid) << '\n';
        return file;
    }
};

}  // namespace flingwalk
