#pragma once

#include "io/file_tree.hpp"

namespace skn {

/// An image file that a skin names.
struct ExternalImage {
    QString path; ///< Where it is, or would be. Empty for a network path.
    Result<QByteArray> bytes;
    bool leavesFolder = false;

    bool sameAs(const ExternalImage& other) const {
        return path == other.path && bytes.value_or(QByteArray()) == other.bytes.value_or(QByteArray());
    }
};

/// Finds and reads the image that `name` means in the skin file at `skinPath`, as Windows would.
/// Never opens a network path, or anything but a regular file.
ExternalImage readExternalImage(const QString& skinPath, const QString& name,
                                const FileTree& tree = *diskTree());

/// A stranger's skin or atlas can name any picture of the user's, which must not travel on with a copy of it.
/// So this fails, naming the files, if any of them lies outside the folder of `source`, or outside `source`
/// itself if that is a folder. Links are followed, and files that do not exist are passed over.
Status refuseOutsideFiles(const QString& source, const QStringList& files);

} // namespace skn
