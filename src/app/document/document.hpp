#pragma once

#include "app/widgets/file_watcher.hpp"
#include "io/output.hpp"

#include <QCborMap>
#include <QLockFile>
#include <QUndoStack>

#include <memory>

namespace skn {

/// The life cycle of what a window edits: its history, its file, changes to that file by other programs, and
/// the copy that outlives a crash. A subclass supplies the content.
class Document : public QObject {
    Q_OBJECT

public:
    ~Document() override;
    Q_DISABLE_COPY_MOVE(Document)

    /// Without a home it is only a suggestion, and saving must ask for one.
    const QString& path() const { return home_.path; }
    bool hasHome() const { return home_.exists; }
    QString name() const;
    bool isModified() const { return !history_.isClean(); }
    QUndoStack& history() { return history_; }

    /// Takes up the newest unsaved work that a dead window left, on this file or, with no path, on any. Says
    /// whether there was some.
    bool recover(const QString& source = {});
    /// Takes in what other programs have written, as far as nothing is lost by it. Runs by itself on a
    /// change.
    virtual void followDisk();

    /// What saving there would write, with a warning for each thing that it would lack.
    virtual Result<FileSet> filesAt(const QString& path, Diagnostics& diagnostics) const = 0;
    /// Those of the files whose present content this document has never seen, and writing would destroy.
    QStringList conflicts(const FileSet& files, const QStringList& givenUp = {}) const;
    /// Writes what filesAt() gave, and makes that place the home. Refuses conflicts but for those that the
    /// user has given up, with Code::ChangedOnDisk.
    Status save(const FileSet& files, const QStringList& givenUp = {});

    bool hasSeen(const QString& path, const QByteArray& bytes) const;
    void noteSeen(const QString& path, const QByteArray& bytes);

Q_SIGNALS:
    void homeChanged();
    /// The content is now unsaved work from before a crash.
    void recovered();
    void notice(const QString& text);
    /// Needs no answer, and so is shown only briefly.
    void news(const QString& text);

protected:
    struct Home {
        QString path;
        bool exists = false;
        /// What was opened. It differs from the path for a bundled file, another format, or art.
        QString origin;
        /// For each file, the digest of what it held when it was last read or written here.
        QCborMap seen;
    };

    /// Each kind of document has an extension of its own for its drafts.
    Document(const QString& draftExtension, int mostUndoSteps);

    /// Other content takes the place of the last, with an empty history.
    void begin(Home home);
    /// Watches these besides the home.
    void watch(const QStringList& otherFiles = {});
    /// For a change that is no step of the history.
    void keepDraftSoon();

    /// A stored format, as is what restore() reads. Later releases may add keys, but must read the old ones.
    virtual QCborMap toDraft() const = 0;
    /// Calls begin() and takes the draft's content, or says that the draft is damaged.
    virtual bool restore(const QCborValue& draft, Home home) = 0;
    /// Adds what is new in the file to the content, and says whether that was all of the change.
    virtual bool merge(const QByteArray& /*bytes*/) { return false; }
    /// Replaces the content by the file's, as a step that can be undone. Says whether it could be read.
    virtual bool reload(const QByteArray& bytes) = 0;
    /// These bytes are now at path().
    virtual void saved(const QByteArray& bytes) = 0;

private:
    void keepDraft();
    void discardDraft();
    bool restoreFrom(const QString& draftPath, const QString& source);

    Home home_;
    QUndoStack history_;
    FileWatcher watcher_;
    /// The draft outlives this object only if the program dies. The lock tells other windows that it has not.
    QString draftPath_;
    std::unique_ptr<QLockFile> draftLock_;
    QTimer draftTimer_;
};

} // namespace skn
