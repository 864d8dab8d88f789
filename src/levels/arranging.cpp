#include "levels/arranging.hpp"

#include "io/message.hpp"
#include "levels/level_files.hpp"
#include "levels/revision.hpp"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace skn {
namespace {

QString joinedOnce(QStringList texts, const char* separator) {
    texts.removeAll(QString());
    texts.removeDuplicates();
    return texts.join(separator);
}

QString creditOf(const Collection& part, const QString& notes) {
    const QString author = part.author.isEmpty() ? QString() : ", by " + part.author;
    return qformat("From {}{}\n{}", displayTitle(part), author, notes).trimmed();
}

/// The start of those lines that speak of rights. It may be repeated for every level, so it is short.
QString licenceIn(const QString& notes) {
    static const QRegularExpression rights(
        R"(licen[cs]|copyright|\x{A9}|\(c\)|rights|permi|distribut|commercial|public domain|\bfree|\bCC[ 0-]|GPL)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longest = 500;
    const QString lines = notes.size() <= longest / 2 ? notes : notes.split('\n').filter(rights).join('\n');
    return lines.size() <= longest ? lines : lines.left(longest) + "...";
}

/// Many files open with the same long explanation of the SOK format, of which one copy is enough.
void addRemarks(Collection& whole, const Collection& part) {
    static const QRegularExpression explanation(R"(File Format \d)");
    const bool repeats = part.remarks.contains(explanation) && whole.remarks.contains(explanation);
    if (const QString more = repeats ? linesAdded(whole.remarks, part.remarks) : part.remarks;
        !more.isEmpty())
        appendLines(whole.remarks, qformat(" {}\n{}", creditOf(part, {}), more));
}

template <class KeyOf>
void sortLevelsBy(std::vector<Level>& levels, KeyOf keyOf) {
    std::vector<std::pair<std::invoke_result_t<KeyOf, const Level&>, std::size_t>> ranks;
    ranks.reserve(levels.size());
    for (const Level& level : levels)
        ranks.emplace_back(keyOf(level), ranks.size());
    std::sort(ranks.begin(), ranks.end());
    std::vector<Level> sorted;
    sorted.reserve(levels.size());
    for (const auto& rank : ranks)
        sorted.push_back(std::move(levels[rank.second]));
    levels = std::move(sorted);
}

} // namespace

// Each number is led by its length.
QString naturalKeyOf(const QString& title) {
    // Accents are split off, so that a letter stays beside its plain form.
    const QString text = title.normalized(QString::NormalizationForm_KD).toCaseFolded();
    const auto isDigit = [](QChar each) { return each >= u'0' && each <= u'9'; };
    QString key;
    for (const auto* at = text.begin(); at != text.end();) {
        if (!isDigit(*at)) {
            if (!at->isMark())
                key += *at;
            ++at;
            continue;
        }
        const auto* first = std::find_if(at, text.end(), [](QChar each) { return each != u'0'; });
        at = std::find_if_not(first, text.end(), isDigit);
        key += qformat("{:09}", at - first).append(first, at - first);
    }
    return key;
}

Collection merged(std::vector<Collection> parts) {
    Collection whole;
    QStringList titles;
    QStringList authors;
    QStringList credits;
    for (Collection& part : parts) {
        titles << part.title;
        authors << part.author;
        if (!part.title.isEmpty() || !part.author.isEmpty() || !part.notes.isEmpty())
            credits << creditOf(part, part.notes);
        addRemarks(whole, part);
        whole.parts.push_back(
            {static_cast<int>(whole.levels.size()) + 1, creditOf(part, licenceIn(part.notes))});
        for (Level& level : part.levels) {
            level.number = static_cast<int>(whole.levels.size()) + 1;
            whole.levels.push_back(std::move(level));
        }
    }
    whole.title = joinedOnce(titles, " + ");
    whole.notes = joinedOnce(credits, "\n\n");
    // A level without an author would inherit one that is not its own.
    if (std::ranges::none_of(whole.levels, &QString::isEmpty, &Level::author))
        whole.author = joinedOnce(authors, ", ");
    return whole;
}

void sortLevels(std::vector<Level>& levels, LevelOrder order) {
    if (order == LevelOrder::Title)
        sortLevelsBy(levels, [](const Level& level) { return naturalKeyOf(level.title); });
    else if (order == LevelOrder::Size)
        sortLevelsBy(levels, [](const Level& level) { return level.board.width() * level.board.height(); });
    else
        sortLevelsBy(levels, [](const Level& level) { return level.board.boxes().size(); });
}

void sortLevels(std::vector<Level>& levels, std::span<const int> ranks) {
    sortLevelsBy(levels, [&](const Level& level) { return ranks[&level - levels.data()]; });
}

} // namespace skn
