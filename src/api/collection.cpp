#include "internals.hpp"
#include "io/text.hpp"
#include "levels/level_document.hpp"
#include "levels/level_files.hpp"
#include "levels/move_text.hpp"

#include <sknkit/collection.hpp>

namespace sknkit {
namespace {

Result<Collection> publishedCollection(const skn::Result<skn::Collection>& read,
                                       const skn::Diagnostics& diagnostics) {
    return read.map_error(published).map([&](const skn::Collection& inner) {
        Collection collection{inner.title, inner.author, inner.notes, {}, publishedWarnings(diagnostics)};
        collection.boards.reserve(inner.levels.size());
        for (const skn::Level& level : inner.levels)
            collection.boards.push_back(Access::boardOf(level));
        return collection;
    });
}

skn::Level levelToSave(const skn::Play& play, int number) {
    const skn::LevelFacts& facts = play.facts();
    skn::Level level{.number = number,
                     .title = facts.title.empty() ? QString::number(number)
                                                  : skn::singleLine(QString::fromStdString(facts.title)),
                     .author = skn::singleLine(QString::fromStdString(facts.author)),
                     .board = play.start(),
                     .notes = QString::fromStdString(facts.notes),
                     .fault = facts.fault};
    const auto add = [&](const std::string& lurd, const std::string& heading) {
        if (!lurd.empty() && std::ranges::count(level.saves, lurd, &skn::SavedMoves::lurd) == 0)
            level.saves.push_back(skn::replayedOn(level.board, {.lurd = lurd,
                                                                .played = static_cast<int>(lurd.size()),
                                                                .name = QString::fromStdString(heading)}));
    };
    for (const skn::LevelFacts::Solution& solution : facts.solutions)
        add(solution.lurd, solution.heading);
    add(skn::toLurd(play.history()), play.isSolved() ? "" : "SaveGame");
    return level;
}

skn::Status saveCollection(const Collection& collection, const QString& path, Existing existing,
                           skn::Diagnostics& diagnostics) {
    SKN_CHECK(skn::refuseMisleadingName(path, {"sok", "xsb", "txt", "slc"}));
    if (collection.boards.empty())
        return skn::fail(skn::Code::NoLevels, {path}, "there is no board to save");
    skn::LevelDocument document;
    document.collection = {.title = skn::singleLine(collection.title),
                           .author = skn::singleLine(collection.author),
                           .notes = collection.notes};
    for (int number = 0; const Board& board : collection.boards) {
        document.collection.levels.push_back(levelToSave(Access::playOf(board), ++number));
        SKN_CHECK(skn::requireBoard(document.collection.levels.back(), path));
    }
    SKN_TRY(bytes,
            document.bytes(skn::levelFormatOf(path).value_or(skn::LevelFormat::Sok), path, diagnostics));
    return skn::writeFiles({{path, bytes}}, {.force = existing == Existing::Replace});
}

} // namespace

Result<Collection> Collection::load(const QString& pathOrName, const QString& encoding) {
    skn::Diagnostics diagnostics;
    return publishedCollection(skn::loadLevels(pathOrName, {encoding}, diagnostics), diagnostics);
}

Result<Collection> Collection::fromText(const QString& text) {
    skn::Diagnostics diagnostics;
    return publishedCollection(skn::parseLevels(text.toUtf8(), {"UTF-8"}, {}, diagnostics), diagnostics);
}

Result<std::vector<Diagnostic>> Collection::save(const QString& path, Existing existing) const {
    skn::Diagnostics diagnostics;
    return saveCollection(*this, path, existing, diagnostics).map_error(published).map([&] {
        return publishedWarnings(diagnostics);
    });
}

} // namespace sknkit
