#include "app/widgets/picture_scanner.hpp"

#include "app/widgets/file_choice.hpp"
#include "authoring/screenshot.hpp"
#include "io/files.hpp"
#include "io/images.hpp"
#include "io/translation.hpp"

namespace skn {

void PictureScanner::scanFile(const QString& path, const std::function<void(const Diagnostic&)>& refuse) {
    scan([path] { return readImage(path); }, path, refuse);
}

bool PictureScanner::scanIfPicture(const QMimeData* data) {
    if (data == nullptr)
        return false;
    if (const QStringList files = localFilesOf(*data);
        files.size() == 1 && hasImageExtension(files.front())) {
        scanFile(files.front());
        return true;
    }
    // An office program offers a picture of the text that it copies.
    if (!data->hasImage() || (!data->hasUrls() && data->text().contains('#')))
        return false;
    // Only our own reader notices a picture that is cut short or too large.
    QByteArray bytes;
    for (const char* type : {"image/png", "image/jpeg", "image/bmp"})
        if (bytes.isEmpty() && data->hasFormat(type))
            bytes = data->data(type);
    if (bytes.isEmpty())
        bytes = encodePng(qvariant_cast<QImage>(data->imageData()));
    scan([bytes] { return decodeImage(bytes, {}); }, {}, {});
    return true;
}

void PictureScanner::scan(const std::function<Result<QImage>()>& read, const QString& path,
                          const std::function<void(const Diagnostic&)>& refuse) {
    using Outcome = Result<std::pair<QImage, Scan>>;
    messages_.showBriefly(i18n("Looking for the level in the picture"));
    worker_.start(
        [read, path](const std::stop_token& stop, const Worker::Report&) -> Outcome {
            SKN_TRY(picture, read());
            SKN_TRY(found, scanScreenshot(picture, {path}, stop));
            return std::pair(picture, found);
        },
        [this, path, refuse](const Outcome& outcome) {
            if (outcome)
                Q_EMIT scanned(outcome->first, outcome->second, stemOf(path));
            else if (refuse)
                refuse(outcome.error());
            else
                messages_.showUntilDismissed(outcome.error());
        });
}

} // namespace skn
