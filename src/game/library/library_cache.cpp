// The part of LibraryIndex that keeps it between runs.

#include "game/library/library_index.hpp"
#include "io/files.hpp"
#include "io/output.hpp"

#include <QDataStream>

namespace skn {

// Qt's containers find these by their arguments' namespace, so they cannot be in an unnamed one.

static QDataStream& operator<<(QDataStream& stream, const std::optional<Diagnostic>& fault) {
    const Diagnostic kept = fault.value_or(Diagnostic());
    return stream << kept.message << kept.code << kept.place.file << kept.place.line;
}

static QDataStream& operator>>(QDataStream& stream, std::optional<Diagnostic>& fault) {
    Diagnostic kept;
    stream >> kept.message >> kept.code >> kept.place.file >> kept.place.line;
    fault = kept.message.isEmpty() ? std::nullopt : std::optional(kept);
    return stream;
}

static QDataStream& operator<<(QDataStream& stream, const Shelf::Sample& sample) {
    return stream << sample.key << sample.rows;
}

static QDataStream& operator>>(QDataStream& stream, Shelf::Sample& sample) {
    return stream >> sample.key >> sample.rows;
}

static QDataStream& operator<<(QDataStream& stream, const LibraryIndex::File& file) {
    const Shelf& shelf = file.shelf;
    return stream << file.changeMark << shelf.address << shelf.title << shelf.author << shelf.keys
                  << shelf.notedDifficulties << shelf.samples << shelf.fault;
}

static QDataStream& operator>>(QDataStream& stream, LibraryIndex::File& file) {
    Shelf& shelf = file.shelf;
    return stream >> file.changeMark >> shelf.address >> shelf.title >> shelf.author >> shelf.keys >>
           shelf.notedDifficulties >> shelf.samples >> shelf.fault;
}

static QDataStream& operator<<(QDataStream& stream, const LibraryIndex::Source& source) {
    return stream << source.changeMark << source.files << source.fault;
}

static QDataStream& operator>>(QDataStream& stream, LibraryIndex::Source& source) {
    return stream >> source.changeMark >> source.files >> source.fault;
}

namespace {

QString indexPath() {
    return userDataFolder() + "/library.cache";
}

/// Comes before the content. It changes with this format, and with the codes, which are stored as numbers.
/// The checksum keeps a damaged count from being taken for billions of entries.
QByteArray sealOf(QByteArrayView content) {
    return qformat("SknKit library 1 {} {:016x}\n", codeNames.size(),
                   qHashBits(content.data(), content.size()))
        .toUtf8();
}

} // namespace

LibraryIndex LibraryIndex::stored() {
    const QByteArray bytes = readFile(indexPath()).value_or(QByteArray());
    const QByteArray content = bytes.mid(bytes.indexOf('\n') + 1);
    LibraryIndex index;
    if (!bytes.startsWith(sealOf(content)))
        return index;
    QDataStream stream(content);
    stream.setVersion(QDataStream::Qt_6_0);
    stream >> index.sources_;
    return index;
}

void LibraryIndex::store() const {
    QByteArray content;
    QDataStream stream(&content, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    stream << sources_;
    // Without it, the next start only takes longer.
    std::ignore = replaceFile(indexPath(), sealOf(content) + content);
}

} // namespace skn
