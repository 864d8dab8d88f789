#pragma once

#include "app/document/document.hpp"
#include "authoring/check.hpp"
#include "formats/skin_format.hpp"

#include <map>

namespace skn {

/// The skin in the studio, and what `check` finds in it.
///
/// The skin may name a picture outside its folder, and is drawn with it. It never comes to hold that picture,
/// nor does a draft, until the user has agreed.
class StudioDocument : public Document {
    Q_OBJECT

public:
    using Edit = std::function<Status(SknFile&)>;

    /// What goes with an edit outside the skin's file, such as a sheet's grid.
    struct SideEffect {
        std::function<void()> undo;
        std::function<void()> redo;
    };

    static constexpr int mostUndoSteps = 500;
    static constexpr qint64 mostUndoBytes = 256 << 20;

    StudioDocument();

    /// Any format, also with errors. One that is no .skn is converted, and so all its pictures are copied.
    Status open(const LoadedSkin& loaded, const QString& encoding, Diagnostics& diagnostics);
    /// A skin that is not on disk yet, made from the art at `origin`, if any.
    void startWith(const SknFile& file, const QString& origin = {});
    void followDisk() override;
    Result<FileSet> filesAt(const QString& path, Diagnostics& diagnostics) const override;

    /// Who decides on a refusal by refuseOutsideFiles(). With nobody, the refusal stands.
    void setOutsideQuestion(std::function<bool(const Status&)> mayCopy) { mayCopy_ = std::move(mayCopy); }
    /// Call these before the skin's images go anywhere else. A yes holds until another skin is opened.
    bool mayCopyImage(ImageRole role);
    bool mayCopyImages();

    const SknFile& file() const { return file_; }
    const Skin& skin() const { return skin_; }
    /// Those of the art follow an edit after a pause, so that a held key is not slowed by the checks.
    const std::vector<Diagnostic>& problemsSoFar() const { return problems_; }
    /// Without that pause.
    const std::vector<Diagnostic>& problems();
    bool hasErrors() const;
    bool isOpen() const { return !path().isEmpty(); }

    /// Changes the skin. Edits in a row with the same `mergeKey` are undone together. Says
    /// whether the edit succeeded; if not, failed() has told why.
    bool apply(const QString& name, const Edit& edit, const QString& mergeKey = {},
               const SideEffect& effect = {});
    /// For an edit that takes nothing from the images that it replaces, and so needs no question about them.
    bool applyReplacement(const QString& name, const Edit& edit, const QString& mergeKey = {},
                          const SideEffect& effect = {});

    /// The strip goes to a paint program as it is now: as a working copy, or with no path as the skin's own
    /// file.
    void notePainting(const QString& copy);
    const QString& paintCopy() const { return paintCopy_; }
    /// An image as a paint program has saved it.
    void takePainting(ImageRole role, const QByteArray& bytes);

Q_SIGNALS:
    void changed();
    /// Before changed(), if more than the text has changed.
    void artChanged();
    void problemsChanged();
    void aboutToEdit();
    /// Another skin has taken the place of the last.
    void replaced();
    void failed(const skn::Diagnostic& cause);

private:
    class Command;
    void boundHistory();

    QCborMap toDraft() const override;
    bool restore(const QCborValue& draft, Home home) override;
    bool reload(const QByteArray& bytes) override;
    void saved(const QByteArray& bytes) override;

    void replace(const SknFile& file, Home home, const QString& encoding = {}, const QString& paintCopy = {});
    void noteImagesSeen();
    Status refusalOf(const std::optional<ExternalImage>& image) const;
    bool copiesImage(const SknFile& edited, ImageRole role) const;
    void setFile(const SknFile& file);
    void checkArtNow();
    void listProblems();
    void followImage(ImageRole role);

    SknFile file_{{}, SknText()};
    QString encoding_;
    Skin skin_;
    Diagnostics ofReading_;
    std::vector<Diagnostic> ofArt_;
    std::vector<Diagnostic> problems_;
    QTimer artTimer_;
    /// The strip as a paint program last had it.
    QByteArray lastPainted_;
    /// The working copy of the strip that a paint program has, if any.
    QString paintCopy_;
    /// For each outside picture that the skin has named: the refusal to copy it, or success after a yes.
    std::map<QString, Status> outside_;
    std::function<bool(const Status&)> mayCopy_;
};

} // namespace skn
