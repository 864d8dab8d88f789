#include "levels/run_length.hpp"

#include "io/limits.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace skn {
namespace {

class Expander {
public:
    explicit Expander(std::int64_t longest) : longest_(longest) {}

    std::optional<RunLengthFault> take(char character) {
        if (character >= '0' && character <= '9') {
            count_ = std::min(count_.value_or(0) * 10 + (character - '0'), longest_ + 1);
            return std::nullopt;
        }
        if (count_ == 0 || (character == ')' && (count_ || groups_.empty())))
            return RunLengthFault::Malformed;
        Run run{text_.size(), std::exchange(count_, std::nullopt).value_or(1)};
        if (character == '(') {
            groups_.push_back(run);
            return std::ssize(groups_) > limits::groupDepth ? std::optional(RunLengthFault::TooDeep)
                                                            : std::nullopt;
        }
        if (character == ')') {
            run = groups_.back();
            groups_.pop_back();
        } else {
            text_ += character;
        }
        return repeat(run);
    }

    tl::expected<std::string, RunLengthFault> finish() && {
        if (count_ || !groups_.empty())
            return tl::unexpected(RunLengthFault::Malformed);
        return std::move(text_);
    }

private:
    /// The text from `start` to the end, to be there `count` times.
    struct Run {
        std::size_t start;
        std::int64_t count;
    };

    std::optional<RunLengthFault> repeat(Run run) {
        const std::size_t length = text_.size() - run.start;
        const std::size_t end = run.start + length * static_cast<std::size_t>(run.count);
        if (std::cmp_greater(end, longest_))
            return RunLengthFault::TooLong;
        while (text_.size() < end)
            text_.append(text_, run.start, end - text_.size());
        return std::nullopt;
    }

    std::int64_t longest_;
    std::string text_;
    std::optional<std::int64_t> count_;
    std::vector<Run> groups_;
};

} // namespace

tl::expected<std::string, RunLengthFault> expandRunLengths(std::string_view text, std::int64_t longest) {
    Expander expander(longest);
    for (const char character : text)
        if (const std::optional<RunLengthFault> fault = expander.take(character))
            return tl::unexpected(*fault);
    return std::move(expander).finish();
}

} // namespace skn
