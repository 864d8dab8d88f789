#pragma once

#include "app/editor/editor_document.hpp"
#include "app/widgets/question.hpp"
#include "app/widgets/site_publisher.hpp"

#include <QMessageBox>

namespace skn {

/// The editor's dealings with files, and the questions that keep work from being lost.
class EditorFiles {
public:
    EditorFiles(QWidget& window, EditorDocument& document, MessageBar& messages)
        : window_(window), document_(document), messages_(messages),
          publisher_(new SitePublisher(window, messages)) {}

    /// The file's name, or what stands for it.
    QString name() const;
    /// Offers to save unsaved work, and says whether the collection may now be left.
    bool mayLeave();

    Status open(const QString& source, const QString& encoding = {});
    void openChosen();
    bool save();
    bool saveAs();
    void publish(const Skin& skin, const QString& skinPath);

private:
    bool agrees(const QString& question);
    void warnOfBrokenMoves(const QString& path, Diagnostics& diagnostics) const;
    /// Says whether it did, since the user may think better of it.
    Result<bool> write(const QString& path, bool mayReplace);
    bool saveTo(const QString& path, bool mayReplace);

    QWidget& window_;
    EditorDocument& document_;
    MessageBar& messages_;
    SitePublisher* publisher_;
};

} // namespace skn
