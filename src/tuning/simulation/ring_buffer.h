#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace flingwalk {

/// The latest `Capacity` items, oldest first. It never grows.
template <class Item, std::size_t Capacity>
class RingBuffer {
public:
    static constexpr std::size_t capacity = Capacity;

    void push(const Item& item) { items_[push_count_++ % Capacity] = item; }
    void clear() { push_count_ = 0; }

    [[nodiscard]] std::size_t size() const { return std::min(push_count_, Capacity); }
    [[nodiscard]] bool empty() const { return push_count_ == 0; }
    [[nodiscard]] const Item& operator[](std::size_t index) const {
        return items_[(push_count_ - size() + index) % Capacity];
    }
    [[nodiscard]] const Item& back() const { return (*this)[size() - 1]; }

private:
    std::vector<Item> items_ = std::vector<Item>(Capacity);
    std::size_t push_count_ = 0;
};

}  // namespace flingwalk
