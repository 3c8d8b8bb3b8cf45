#include "motion/release_velocity.h"

#include <algorithm>

namespace flingwalk {
namespace {

constexpr Micros max_sample_age = 100'000;      // Older samples say little about the current speed.
constexpr Micros max_sample_interval = 40'000;  // After a longer interval, the pointer had stopped.
constexpr Micros min_sample_interval = 1'000;

struct Slopes {
    Vec2 linear{0};     ///< Of the best-fit line.
    Vec2 quadratic{0};  ///< Of the best-fit parabola, at the last sample.
};

/// Least squares on two or more samples. With time t measured from its mean, the terms 1, t and
/// `quadratic_term` are orthogonal over the samples, so each coefficient is one division.
Slopes fit_slopes(std::span<const PointerSample> samples) {
    const PointerSample& last = samples.back();
    const auto count = static_cast<double>(samples.size());

    double mean_time = 0;
    for (const auto& sample : samples) mean_time += to_seconds(sample.time - last.time) / count;
    const auto get_centered_time = [&](Micros time) {
        return to_seconds(time - last.time) - mean_time;
    };

    double sum_t2 = 0;
    double sum_t3 = 0;
    Vec2 linear_moment{0};
    for (const auto& [time, position] : samples) {
        const double t = get_centered_time(time);
        sum_t2 += t * t;
        sum_t3 += t * t * t;
        linear_moment += (position - last.position) * t;
    }
    const Vec2 linear = linear_moment / sum_t2;
    if (samples.size() == 2) return {linear, linear};

    const double skew = sum_t3 / sum_t2;
    double quadratic_norm = 0;
    Vec2 quadratic_moment{0};
    for (const auto& [time, position] : samples) {
        const double t = get_centered_time(time);
        const double quadratic_term = t * t - skew * t - sum_t2 / count;
        quadratic_norm += quadratic_term * quadratic_term;
        quadratic_moment += (position - last.position) * quadratic_term;
    }
    return {linear,
            linear + quadratic_moment / quadratic_norm * (2 * get_centered_time(last.time) - skew)};
}

}  // namespace

void PointerHistory::add(PointerSample sample) {
    if (count_ > 0) sample.time = std::max(sample.time, samples_[count_ - 1].time);
    if (count_ > 0 && sample.time - samples_[count_ - 1].time > max_sample_interval) clear();

    // Merging close samples lets the array span `max_sample_age` even for an 8000 Hz mouse.
    const bool is_same_time = count_ > 0 && samples_[count_ - 1].time == sample.time;
    const bool is_too_close =
        count_ > 1 && sample.time - samples_[count_ - 2].time < min_sample_interval;
    if (is_same_time || is_too_close) --count_;

    std::size_t stale_count = count_ == samples_.size() ? 1 : 0;
    while (stale_count < count_ && sample.time - samples_[stale_count].time > max_sample_age)
        ++stale_count;
    if (stale_count > 0) std::ranges::copy(get_samples().subspan(stale_count), samples_.begin());
    count_ -= stale_count;

    samples_[count_++] = sample;
}

ReleaseEstimate estimate_release_velocity(const PointerHistory& history, Micros release_time,
                                          FlingLimits limits) {
    const auto samples = history.get_samples();
    if (samples.size() < 2) return {.rejection = FlingRejection::no_movement};

    const double pause_s = to_seconds(release_time - samples.back().time);
    if (pause_s > limits.release_window_s)
        return {.rejection = FlingRejection::paused, .pause_s = pause_s};

    // A parabola fitted to a pointer that brakes to a stop often ends with a reversed slope.
    const auto [linear, velocity] = fit_slopes(samples);
    if (glm::dot(linear, velocity) < 0)
        return {.rejection = FlingRejection::reversed, .pause_s = pause_s};
    if (glm::length(velocity) < limits.min_speed) {
        return {.rejection = FlingRejection::too_slow, .pause_s = pause_s};
    }
    return {.velocity = clamp_length(velocity, limits.max_speed), .pause_s = pause_s};
}

}  // namespace flingwalk
