#pragma once

#include "app/document/document_files.hpp"
#include "app/editor/editor_document.hpp"
#include "app/settings.hpp"
#include "app/widgets/site_publisher.hpp"

namespace skn {

/// The editor's dealings with files.
class EditorFiles : public DocumentFiles {
public:
    EditorFiles(QWidget& window, EditorDocument& document, MessageBar& messages)
        : DocumentFiles(window, document, messages, i18n("Level Editor")), document_(document),
          publisher_(new SitePublisher(window, messages)) {}

    Status open(const QString& source, const LevelOptions& options = {});
    void openChosen();
    void publish(const LoadedSkin& skin);

private:
    QString askForPath() override;
    void openOrOfferHelp(const Source& source);

    EditorDocument& document_;
    SitePublisher* publisher_;
};

} // namespace skn
