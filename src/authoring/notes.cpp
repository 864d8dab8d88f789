#include "authoring/notes.hpp"

#include "formats/skn/frame_keys.hpp"
#include "formats/skn/key_values.hpp"
#include "formats/skn/shape_keys.hpp"
#include "formats/skn/skn_format.hpp"
#include "io/lines.hpp"

#include <QRegularExpression>

namespace skn {
namespace {

std::vector<SknKey> keysOfTiles() {
    std::vector<SknKey> found{keys::cell,        keys::large,     keys::exact,
                              keys::transparent, keys::imageFile, keys::backgroundFile};
    std::ranges::transform(allSlots, std::back_inserter(found), sknKeyOf);
    std::ranges::transform(allSlots, std::back_inserter(found), framesKeyOf);
    return found;
}

// A key with an empty value counts as missing, and keeps the place of a comment after it.
void removeKeepingComment(SknText& text, SknKey key) {
    const std::optional<SknText::Entry> entry = text.find(key);
    if (entry && std::ranges::count(entry->whole, ';') > std::ranges::count(entry->written, ';'))
        text.set(key, {});
    else
        text.remove(key);
}

/// The next build gives the tiles other numbers.
void removeTiles(SknText& text) {
    for (const ImageRole role : allImageRoles)
        text.removeSection(sectionOf(role));
    for (const SknKey key : keysOfTiles())
        removeKeepingComment(text, key);
}

void copyKeys(const SknText& from, SknText& to) {
    for (const char* name : {sections::description, sections::skin})
        SknText::forEachEntry(*from.section(name), [&](const SknText::Entry& entry) {
            const std::string key(entry.key);
            to.set({name, key.c_str()}, toQString(entry.value()));
        });
}

bool holdsMoreThanKnownKeys(SknText text) {
    removeTiles(text);
    for (const SknKey key : keys::others)
        removeKeepingComment(text, key);
    LineReader lines(viewOf(text.utf8()));
    while (const std::optional<Line> line = lines.next())
        if (const std::string_view rest = trimmed(line->text); !rest.empty() && !rest.starts_with('['))
            return true;
    return false;
}

/// Reports an error unless the text is as the pattern has it.
QRegularExpressionMatch matchValue(SknKey key, const QString& text, const char* pattern, const char* example,
                                   const KeyIndex& index, Diagnostics& diagnostics) {
    QRegularExpressionMatch match = QRegularExpression(pattern).match(QString(text).remove(' ').toLower());
    if (!match.hasMatch())
        diagnostics.error(Code::BadNumber, index.placeOf(key),
                          i18n("{} has {}; expected a value such as {}", key.name, quoted(text), example));
    return match;
}

} // namespace

Result<FolderNotes> readFolderNotes(const SknText& text, const QString& path, Diagnostics& diagnostics) {
    Diagnostics found;
    const KeyIndex index(text, path, found);
    FolderNotes notes{.description = readDescription(index, found).withoutPlaceholder(),
                      .trim = readTrim(index, found)};
    const QPoint offset = readWallTopOffset(index, {}, found);
    if (!index.value(keys::wallTopX).empty())
        notes.wallTopX = offset.x();
    if (!index.value(keys::wallTopY).empty())
        notes.wallTopY = offset.y();
    if (const QString cell = toQString(index.value(keys::cell)); !cell.isEmpty()) {
        const auto match =
            matchValue(keys::cell, cell, R"(^([1-9]\d{0,4})x([1-9]\d{0,4})$)", "50x40", index, found);
        notes.cell = QSize(match.captured(1).toInt(), match.captured(2).toInt());
    }
    for (const QString& entry : toQString(index.value(keys::large)).split('|', Qt::SkipEmptyParts)) {
        const auto match = matchValue(keys::large, entry.trimmed(), R"(^(\w+):(-?\d{1,5}),(-?\d{1,5})$)",
                                      "Floor:0,20", index, found);
        notes.shifts[match.captured(1)] = {match.captured(2).toInt(), match.captured(3).toInt()};
    }
    if (const std::optional<Diagnostic> error = found.firstError())
        return Failure(*error);
    // Nothing else will show these, and a slip in a key would cost the title.
    for (const Diagnostic& each : found.all())
        diagnostics.warn(each.code, each.place, each.message);
    return notes;
}

SknText notesOf(const LoadedSkin& loaded, const QString& path) {
    SknText plain = newSknText(loaded.skin, path);
    if (!loaded.document || !holdsMoreThanKnownKeys(loaded.document->text()))
        return plain;
    SknText notes = loaded.document->text();
    removeTiles(notes);
    copyKeys(plain, notes);
    return notes;
}

Result<SknFile> withNotes(const SknFile& made, SknText notes) {
    if (!holdsMoreThanKnownKeys(notes))
        return made;
    removeTiles(notes);
    copyKeys(made.text(), notes);
    SknFile file(made.path(), notes);
    for (const ImageRole role : allImageRoles) {
        if (made.hasImage(role)) {
            SKN_TRY(bytes, made.imageBytes(role));
            file.setImage(role, bytes);
        }
    }
    return file;
}

} // namespace skn
