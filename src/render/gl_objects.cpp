#include "render/gl_objects.h"

#include <array>
#include <stdexcept>
#include <string>

#include "embedded/embedded.h"

namespace flingwalk {
namespace {

void attach_shader(GLuint program, GLenum stage, const Program::Files& files) {
    std::string source = is_opengl_es() ? "#version 300 es\n" : "#version 330 core\n";
    source += "precision highp float;\nprecision highp int;\n";
    if (is_opengl_es()) source += "precision highp sampler2DShadow;\n";
    if (stage == GL_VERTEX_SHADER) source += "#define VERTEX_STAGE\n";
    source += get_embedded_file("shaders/common.glsl");
    for (const std::string_view file : files)
        source += get_embedded_file("shaders/" + std::string(file));

    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);

    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    // It stays alive while it is attached.
    if (compiled == GL_TRUE) return glDeleteShader(shader);
    std::array<char, 1024> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    throw std::runtime_error("cannot compile the shader " + std::string(files.back()) + ": " +
                             log.data());
}

}  // namespace

bool is_opengl_es() {
    static const bool is_es =
        std::string_view(reinterpret_cast<const char*>(glGetString(GL_VERSION)))
            .starts_with("OpenGL ES");
    return is_es;
}

void Program::use() {
    if (name_ == 0) compile();
    glUseProgram(name_);
}

void Program::compile() {
    name_ = glCreateProgram();
    attach_shader(name_, GL_VERTEX_SHADER, vertex_);
    attach_shader(name_, GL_FRAGMENT_SHADER, fragment_);
    glLinkProgram(name_);

    GLint linked = GL_FALSE;
    glGetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) return;
    std::array<char, 1024> log{};
    glGetProgramInfoLog(name_, log.size(), nullptr, log.data());
    throw std::runtime_error(std::string("cannot link a shader program: ") + log.data());
}

InstanceBuffer::InstanceBuffer(std::size_t instance_bytes,
                               std::initializer_list<int> float_counts) {
    glBindVertexArray(vertex_array_.get());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.get());
    GLuint location = 0;
    std::size_t offset = 0;
    for (const int float_count : float_counts) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, float_count, GL_FLOAT, GL_FALSE,
                              static_cast<GLsizei>(instance_bytes), to_buffer_offset(offset));
        glVertexAttribDivisor(location++, 1);
        offset += float_count * sizeof(float);
    }
}

}  // namespace flingwalk
