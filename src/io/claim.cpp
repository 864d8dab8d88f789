#include "io/claim.hpp"

#include "io/file_tree.hpp"
#include "io/files.hpp"

#include <QCryptographicHash>
#include <QDataStream>
#include <QFile>
#include <algorithm>
#include <libdeflate.h>

namespace skn {
namespace {

bool isAmong(const QString& path, const QStringList& others) {
    return std::ranges::any_of(others, [&](const QString& other) { return isSameFile(path, other); });
}

/// The ledger may still hold the digests that version 1.0 made.
QByteArray md5DigestOf(QFile& file, OutputKind kind) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    hash.addData(QByteArray(1, static_cast<char>(kind)));
    return hash.addData(&file) ? hash.result() : QByteArray();
}

bool holdsNothingButOurs(const QString& path, const Claim& claim) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return false;
    // Scripts make an empty file to get a name.
    if (file.size() == 0 || claim.listedAsOurs.contains(path))
        return true;
    return claim.kind != OutputKind::Work && (claim.ledger->has(OutputDigest::ofFile(path, claim.kind)) ||
                                              claim.ledger->has(md5DigestOf(file, claim.kind)));
}

} // namespace

bool Claim::grants(const QString& path) const {
    return isAmong(path, granted);
}

Status Claim::check(const QString& path) const {
    if (!isRegularFile(path))
        return {};
    const bool isInput = isAmong(path, inputs);
    // A zip is never edited in place, as all else in it would be lost.
    if (isInput && isZipFile(path))
        return fail(Code::CannotWrite, {path},
                    i18n("this zip is an input, and is never overwritten; choose another name"));
    if (force || grants(path))
        return {};
    if (isInput)
        return fail(Code::WouldOverwriteInput, {path}, i18n("this is an input, and would be overwritten"));
    if (!holdsNothingButOurs(path, *this))
        return fail(Code::FileExists, {path},
                    i18n("this file exists, and is not an unchanged output of this kind by SknKit"));
    return {};
}

void OutputDigest::add(QByteArrayView bytes) {
    // libdeflate takes a null pointer as a request to start again.
    if (bytes.isEmpty())
        return;
    size_ += bytes.size();
    crc_ = libdeflate_crc32(crc_, bytes.data(), bytes.size());
    adler_ = libdeflate_adler32(adler_, bytes.data(), bytes.size());
}

QByteArray OutputDigest::result() const {
    QByteArray digest;
    QDataStream(&digest, QIODevice::WriteOnly)
        << (size_ << 8 | static_cast<quint64>(kind_)) << crc_ << adler_;
    return digest;
}

QByteArray OutputDigest::ofFile(const QString& path, OutputKind kind) {
    constexpr qint64 pieceBytes = 1 << 16;
    OutputDigest digest(kind);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    for (QByteArray piece; !(piece = file.read(pieceBytes)).isEmpty();)
        digest.add(piece);
    return file.error() == QFile::NoError ? digest.result() : QByteArray();
}

} // namespace skn
