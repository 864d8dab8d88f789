#pragma once

#include "app/document/document.hpp"
#include "app/widgets/message_bar.hpp"

namespace skn {

/// Ties a document to its window: the title, the messages, and the questions that keep work from being lost
/// when it is saved, left or closed.
class DocumentFiles : public QObject {
public:
    /// Offers to save unsaved work, and says whether the document may now be left.
    bool mayLeave();
    bool save();
    bool saveAs();
    /// Shows the error, if there is one.
    bool succeeded(const Status& status);

protected:
    /// `program` is the window's name in its title.
    DocumentFiles(QWidget& window, Document& document, MessageBar& messages, const QString& program);

    QWidget& window() const { return window_; }
    MessageBar& messages() const { return messages_; }
    bool mayOverwrite(const QStringList& paths);

    /// Where to save, or an empty path if the user gives up.
    virtual QString askForPath() = 0;
    /// The last chance to change the document before it is saved there.
    virtual void prepareSaving(const QString& /*path*/, Diagnostics& /*warnings*/) {}
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool saveTo(const QString& path, QStringList givenUp);
    void reportSaving(const QString& path, const Diagnostics& warnings);

    QWidget& window_;
    Document& document_;
    MessageBar& messages_;
};

} // namespace skn
