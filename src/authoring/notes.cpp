#include "authoring/notes.hpp"

#include "formats/skn/frame_keys.hpp"
#include "formats/skn/skn_format.hpp"
#include "io/lines.hpp"

namespace skn {
namespace {

std::vector<SknKey> keysOfTiles() {
    std::vector<SknKey> found{keys::cell, keys::large, keys::transparent, keys::imageFile,
                              keys::backgroundFile};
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

} // namespace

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
