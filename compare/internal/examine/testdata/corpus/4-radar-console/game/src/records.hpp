#ifndef RADAR_RECORDS_HPP
#define RADAR_RECORDS_HPP

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <functional>
#include <vector>

namespace radar {

// records.bin is up to five 32 bit numbers, best first.
class Records {
public:
    Records() {
        std::ifstream in{file_name, std::ios::binary};
        std::uint32_t value{};
        while (in.read(reinterpret_cast<char*>(&value), sizeof value)) best_.push_back(value);
        tidy();
    }

    void submit(std::uint32_t score) {
        best_.push_back(score);
        tidy();
        std::ofstream out{file_name, std::ios::binary | std::ios::trunc};
        out.write(reinterpret_cast<const char*>(best_.data()),
                  static_cast<std::streamsize>(best_.size() * sizeof(std::uint32_t)));
    }

    [[nodiscard]] const std::vector<std::uint32_t>& best() const { return best_; }

private:
    void tidy() {
        std::sort(best_.begin(), best_.end(), std::greater<>{});
        if (best_.size() > 5) best_.resize(5);
    }

    static constexpr const char* file_name = "records.bin";
    std::vector<std::uint32_t> best_;
};

}  // namespace radar

#endif
