#pragma once

#include "io/result.hpp"

#include <QJsonArray>
#include <QList>
#include <QRect>
#include <QRgb>
#include <map>
#include <vector>

/// Aseprite's own file, as docs/ase-file-specs.md in that program's source describes it.
namespace skn {

struct AsepriteFile {
    struct Layer {
        QString name;
        /// It is visible, as are the groups that hold it, and it is no reference layer.
        bool isExported = false;
        bool isBackground = false;
        int opacity = 255;
        /// Why it cannot be drawn, naming it or its group; empty if it can.
        QString obstacle;
    };
    /// What one layer shows in one frame.
    struct Cel {
        QRect area;
        int opacity = 255;
        int zIndex = 0;
        bool isCompressed = false;
        /// Points into the bytes of the file.
        QByteArrayView pixels;
    };
    struct Frame {
        /// By the index of the layer.
        std::map<int, Cel> cels;
        QList<QRgb> palette;
    };

    QSize size;
    int bytesPerPixel = 0; ///< 1 is an index, 2 grey and alpha, and 4 RGBA.
    int transparentIndex = 0;
    std::vector<Layer> layers;
    std::vector<Frame> frames;
    /// As "frameTags" and "slices" in the JSON that Aseprite exports.
    QJsonArray tags;
    QJsonArray slices;
};

bool isAsepriteFile(const QByteArray& bytes);

/// Decodes no pixel. The result lives no longer than `bytes`.
Result<AsepriteFile> parseAsepriteFile(const QByteArray& bytes, const Place& place);

/// `what` is a phrase that says what is wrong.
Failure damagedAsepriteFile(const Place& place, const QString& what);

} // namespace skn
