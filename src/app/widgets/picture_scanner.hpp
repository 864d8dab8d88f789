#pragma once

#include "app/widgets/message_bar.hpp"
#include "app/widgets/worker.hpp"
#include "vision/scanning.hpp"

#include <QMimeData>

namespace skn {

/// Reads the level in a picture for a window, which goes on working meanwhile.
class PictureScanner : public QObject {
    Q_OBJECT

public:
    explicit PictureScanner(MessageBar& messages) : messages_(messages) {}

    /// `refuse` shows the error if no level is found; by default the message bar does.
    void scanFile(const QString& path, const std::function<void(const Diagnostic&)>& refuse = {});
    /// Says whether the data is a picture or a picture's file, and not levels as text.
    bool scanIfPicture(const QMimeData* data);
    /// The result would come after something that the user has opened since.
    void cancel() { worker_.cancel(); }
    bool isBusy() const { return worker_.isBusy(); }

Q_SIGNALS:
    /// `name` is that of the file, or else empty.
    void scanned(const QImage& picture, const skn::Scan& scan, const QString& name);

private:
    void scan(const std::function<Result<QImage>()>& read, const QString& path,
              const std::function<void(const Diagnostic&)>& refuse);

    MessageBar& messages_;
    Worker worker_;
};

} // namespace skn
