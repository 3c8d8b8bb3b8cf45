// A library for LD_PRELOAD. It delays llvmpipe's threads while they hold a fence's mutex, and
// aborts if that mutex is destroyed meanwhile. Without the delay, that race is too rare to test.
#include <dlfcn.h>
#include <pthread.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace {

bool is_rasterizer_thread() {
    std::array<char, 16> name{};
    pthread_getname_np(pthread_self(), name.data(), name.size());
    return std::string_view(name.data()).starts_with("llvmpipe");
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved.
extern "C" int pthread_cond_broadcast(pthread_cond_t* condition) {
    static const auto broadcast = reinterpret_cast<decltype(&pthread_cond_broadcast)>(
        dlsym(RTLD_NEXT, "pthread_cond_broadcast"));
    constexpr useconds_t delay_us = 300;
    const int result = broadcast(condition);
    if (is_rasterizer_thread()) usleep(delay_us);
    return result;
}

extern "C" int pthread_mutex_destroy(pthread_mutex_t* mutex) {
    if (pthread_mutex_trylock(mutex) == 0) return pthread_mutex_unlock(mutex);
    std::fputs("A mutex was destroyed while it was locked.\n", stderr);
    std::abort();
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
