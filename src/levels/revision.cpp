#include "levels/revision.hpp"

#include "io/text.hpp"

#include <QSet>
#include <QStringList>

#include <algorithm>

namespace skn {
namespace {

const Level* originOf(const Level& level, const std::vector<Level>& originals) {
    const auto first = std::ranges::lower_bound(originals, level.line, {}, &Level::line);
    const auto end = std::ranges::upper_bound(originals, level.line, {}, &Level::line);
    if (first == end)
        return nullptr;
    // Where a file has several levels on one line, the number tells them apart.
    return &originals[std::clamp(level.number, first->number, std::prev(end)->number) - 1];
}

} // namespace

QString asValue(const QString& text) {
    // UTF-8 has no form for half a surrogate pair, and readers drop a byte order mark.
    return singleLine(QString::fromUtf8(text.toUtf8())).remove(QChar::ByteOrderMark).trimmed();
}

QString linesAdded(const QString& was, const QString& now) {
    if (now == was)
        return {};
    const QStringList old = was.split('\n');
    const QSet<QString> known(old.begin(), old.end());
    QStringList lines = now.split('\n');
    lines.removeIf([&](const QString& line) { return known.contains(line); });
    return lines.join('\n');
}

std::vector<LevelRevision> revisionsOf(const Collection& now, const Collection& was,
                                       std::span<const Stated> stated) {
    const QString inherited = now.author == was.author ? was.author : asValue(now.author);
    std::vector<LevelRevision> revisions;
    revisions.reserve(now.levels.size());
    for (const Level& level : now.levels) {
        LevelRevision revision{&level, originOf(level, was.levels), static_cast<int>(revisions.size()) + 1};
        const auto valueOf = [&](QString Level::*field, bool Stated::*isStated) {
            if (revision.was == nullptr || level.*field != revision.was->*field)
                return asValue(level.*field);
            return stated[revision.oldIndex()].*isStated ? level.*field : QString();
        };
        revision.title = valueOf(&Level::title, &Stated::title);
        if (revision.title.isEmpty())
            revision.title = QString::number(revision.number);
        revision.author = valueOf(&Level::author, &Stated::author);
        if (revision.author.isEmpty())
            revision.author = inherited;
        revisions.push_back(std::move(revision));
    }
    return revisions;
}

} // namespace skn
