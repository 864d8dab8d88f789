#include "io/claim.hpp"

#include "io/file_tree.hpp"
#include "io/files.hpp"

#include <QFile>
#include <algorithm>

namespace skn {
namespace {

bool isAmong(const QString& path, const QStringList& others) {
    return std::ranges::any_of(others, [&](const QString& other) { return isSameFile(path, other); });
}

bool holdsNothingButOurs(const QString& path, const Claim& claim) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return false;
    // Scripts make an empty file to get a name.
    if (file.size() == 0 || claim.listedAsOurs.contains(path))
        return true;
    return claim.kind != OutputKind::Work && claim.ledger->has(OutputDigest::ofFile(path, claim.kind));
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

OutputDigest::OutputDigest(OutputKind kind) {
    add(QByteArray(1, static_cast<char>(kind)));
}

QByteArray OutputDigest::ofFile(const QString& path, OutputKind kind) {
    OutputDigest digest(kind);
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && digest.hash_.addData(&file) ? digest.result() : QByteArray();
}

} // namespace skn
