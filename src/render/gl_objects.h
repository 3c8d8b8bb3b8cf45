// RAII wrappers for OpenGL objects.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string_view>
#include <utility>
#include <vector>

#include <glad/gl.h>

namespace flingwalk {

/// As in a browser. The shaders are the same, and shaders/common.glsl has the one difference.
[[nodiscard]] bool is_opengl_es();

[[nodiscard]] inline const void* to_buffer_offset(std::size_t bytes) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
    return reinterpret_cast<const void*>(bytes);
}

/// One object of a kind that has `glGen...` and `glDelete...`.
class GlObject {
public:
    GlObject(PFNGLGENBUFFERSPROC generate, PFNGLDELETEBUFFERSPROC destroy) : destroy_(destroy) {
        generate(1, &name_);
    }
    GlObject(const GlObject&) = delete;
    GlObject& operator=(const GlObject&) = delete;
    ~GlObject() { destroy_(1, &name_); }

    [[nodiscard]] GLuint get() const { return name_; }

private:
    GLuint name_ = 0;
    PFNGLDELETEBUFFERSPROC destroy_;
};

/// A sync object after the commands so far.
class GlFence {
public:
    GlFence() = default;
    GlFence(const GlFence&) = delete;
    GlFence& operator=(const GlFence&) = delete;
    ~GlFence() { glDeleteSync(sync_); }

private:
    GLsync sync_ = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
};

/// It is compiled on its first use, so that the start does not wait for the unused ones.
class Program {
public:
    using Files = std::vector<std::string_view>;

    /// Each stage is common.glsl and then these files of shaders/.
    Program(Files vertex, Files fragment)
        : vertex_(std::move(vertex)), fragment_(std::move(fragment)) {}
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { glDeleteProgram(name_); }

    /// Throws `std::runtime_error` if it does not compile.
    void use();

private:
    void compile();

    Files vertex_;
    Files fragment_;
    GLuint name_ = 0;
};

/// Draws instances. The shaders generate their own vertices.
class InstanceBuffer {
public:
    /// An instance starts with its attributes, which have `float_counts` floats each.
    InstanceBuffer(std::size_t instance_bytes, std::initializer_list<int> float_counts);

    template <class Instance>
    void draw(Program& program, GLsizei vertices_per_instance,
              const std::vector<Instance>& instances) const {
        if (instances.empty()) return;
        program.use();
        glBindVertexArray(vertex_array_.get());
        glBindBuffer(GL_ARRAY_BUFFER, buffer_.get());
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances.size() * sizeof(Instance)),
                     instances.data(), GL_STREAM_DRAW);
        glDrawArraysInstanced(GL_TRIANGLES, 0, vertices_per_instance,
                              static_cast<GLsizei>(instances.size()));
    }

private:
    GlObject vertex_array_{glGenVertexArrays, glDeleteVertexArrays};
    GlObject buffer_{glGenBuffers, glDeleteBuffers};
};

inline constexpr GLsizei quad_vertices = 6;
inline constexpr GLsizei cube_vertices = 36;

}  // namespace flingwalk
