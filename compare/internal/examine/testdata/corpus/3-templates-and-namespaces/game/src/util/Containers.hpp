#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

namespace skyfall::util {

/// Owns objects of any class derived from Base.
template <typename Base>
class PolyVector {
public:
    template <typename Derived, typename... Args>
    void emplace(Args&&... args) {
        static_assert(std::is_base_of_v<Base, Derived>);
        items_.push_back(std::make_unique<Derived>(std::forward<Args>(args)...));
    }

    template <typename Predicate>
    void eraseIf(Predicate predicate) {
        std::erase_if(items_, [&](const auto& item) { return predicate(*item); });
    }

    template <typename Derived>
    [[nodiscard]] bool holds() const {
        return std::any_of(begin(), end(),
                           [](const auto& item) { return dynamic_cast<const Derived*>(item.get()) != nullptr; });
    }

    auto begin() const { return items_.begin(); }
    auto end() const { return items_.end(); }

private:
    std::vector<std::unique_ptr<Base>> items_;
};

/// Keeps the N greatest values, greatest first.
template <typename T, std::size_t N>
class TopList {
public:
    void insert(const T& value) {
        values_.insert(std::upper_bound(values_.begin(), values_.end(), value, std::greater<>{}), value);
        if (values_.size() > N) values_.pop_back();
    }

    auto begin() const { return values_.begin(); }
    auto end() const { return values_.end(); }

private:
    std::vector<T> values_;
};

}  // namespace skyfall::util
