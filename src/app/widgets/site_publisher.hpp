#pragma once

#include "app/widgets/message_bar.hpp"
#include "app/widgets/publishing_dialog.hpp"
#include "app/widgets/worker.hpp"
#include "formats/skin_format.hpp"
#include "levels/level.hpp"

#include <QStringList>

namespace skn {

/// Writes a playable site for a window, which owns it and goes on working meanwhile.
class SitePublisher : public QObject {
public:
    SitePublisher(QWidget& window, MessageBar& messages);

    /// Shows what will be public, asks for a folder, writes the site there, and opens it in the browser.
    /// `inputs` are never replaced.
    void publish(const Collection& collection, const Skin& skin, const QStringList& inputs);
    /// The same for a skin as it was read. If it takes pictures from outside its folder, this asks first.
    void publish(const Collection& collection, const LoadedSkin& skin, const QString& levelsPath);

private:
    struct Outcome {
        std::vector<Diagnostic> errors;
        Diagnostics warnings;
    };

    void finish(const Outcome& outcome);

    QWidget& window_;
    MessageBar& messages_;
    Worker worker_;
    QString folder_;
    /// The last that was made, since a site is usually written many times.
    PublishingChoice choice_;
};

} // namespace skn
