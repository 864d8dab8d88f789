#include "cli/level_selection.hpp"

#include "cli/console.hpp"
#include "levels/level_files.hpp"

#include <QRegularExpression>

namespace skn {

Result<std::vector<const Level*>> selectLevels(const Collection& collection, const QString& list) {
    static const QRegularExpression range(R"(^\s*(\d{1,18})\s*(?:-\s*(\d{1,18})\s*)?$)");
    const bool all = list.trimmed().compare("all", Qt::CaseInsensitive) == 0;
    std::vector<bool> chosen(collection.levels.size(), all);
    for (const QString& part : all ? QStringList() : list.split(',')) {
        const QRegularExpressionMatch match = range.match(part);
        const qint64 first = match.captured(1).toLongLong();
        const qint64 last = match.hasCaptured(2) ? match.captured(2).toLongLong() : first;
        if (first < 1 || last < first)
            return wrongUsage(qformat(
                "--level is {}; expected numbers from 1, such as 7, 3-9, 1,4,10-12, or all", quoted(list)));
        if (last > std::ssize(chosen))
            return fail(
                Code::NoSuchLevel, {collection.file},
                qformat("there is no level {}; the file has {}", last, counted(std::ssize(chosen), "level")));
        std::fill(chosen.begin() + first - 1, chosen.begin() + last, true);
    }
    std::vector<const Level*> levels;
    for (const Level& level : collection.levels)
        if (chosen[level.number - 1])
            levels.push_back(&level);
    return levels;
}

Result<const Level*> selectOneLevel(const Collection& collection, const std::optional<QString>& number) {
    if (!number && collection.levels.size() > 1)
        note(qformat("{} has {} levels; this is level 1 (choose with --level)", collection.file,
                     collection.levels.size()));
    SKN_TRY(levels, number ? selectLevels(collection, *number) : std::vector{&collection.levels.front()});
    if (levels.size() != 1)
        return wrongUsage(qformat("--level names {} levels; expected one", levels.size()));
    SKN_CHECK(requireBoard(*levels.front(), collection.file));
    return levels.front();
}

} // namespace skn
