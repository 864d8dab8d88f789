#include "game/par.hpp"

#include <QRegularExpression>

namespace skn {

std::optional<int> parOf(const Level& level) {
    // A par in any other unit, such as "Par: 40 moves", must not be shown as pushes.
    static const QRegularExpression note(R"(^\h*par\h*:\h*([0-9]{1,8})(\h+push(es)?)?\h*$)",
                                         QRegularExpression::CaseInsensitiveOption |
                                             QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = note.match(level.notes);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

} // namespace skn
