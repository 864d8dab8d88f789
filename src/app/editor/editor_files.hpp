#pragma once

#include "app/document/document_files.hpp"
#include "app/editor/level_rater.hpp"
#include "app/settings.hpp"
#include "app/widgets/picture_scanner.hpp"
#include "app/widgets/site_publisher.hpp"

namespace skn {

/// The editor's dealings with files.
class EditorFiles : public DocumentFiles {
public:
    EditorFiles(QWidget& window, EditorDocument& document, LevelRater& rater, PictureScanner& scanner,
                MessageBar& messages)
        : DocumentFiles(window, document, messages, i18n("Level Editor")), document_(document), rater_(rater),
          scanner_(scanner), publisher_(new SitePublisher(window, messages)) {}

    Status open(const QString& source, const LevelOptions& options = {});
    void openChosen();
    void publish(const LoadedSkin& skin);

private:
    QString askForPath() override;
    void prepareSaving(const QString& path, Diagnostics& warnings) override;
    void openOrOfferHelp(const Source& source);

    EditorDocument& document_;
    LevelRater& rater_;
    PictureScanner& scanner_;
    SitePublisher* publisher_;
};

} // namespace skn
