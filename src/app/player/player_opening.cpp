// The part of PlayerWindow that opens levels and skins.

#include "app/player/player_window.hpp"
#include "app/widgets/reading_help.hpp"
#include "authoring/file_kind.hpp"
#include "io/files.hpp"
#include "io/image_types.hpp"
#include "levels/level_files.hpp"
#include "levels/level_folder.hpp"

#include <QApplication>
#include <QDir>

#include <algorithm>

namespace skn {
namespace {

/// The library names the fault; where to mend it is the window's knowledge.
Diagnostic withMenuAdvice(Diagnostic diagnostic, Settings::List list) {
    if (diagnostic.code == Code::WrongEncoding || diagnostic.code == Code::ControlCharacters)
        diagnostic.message = list == Settings::List::Skins
                                 ? i18n("{}. Choose File > Encoding of the skin.", diagnostic.message)
                                 : i18n("{}. Choose File > Encoding of the levels.", diagnostic.message);
    return diagnostic;
}

Diagnostics withMenuAdvice(const Diagnostics& diagnostics, Settings::List list) {
    Diagnostics advised;
    for (const Diagnostic& diagnostic : diagnostics.all())
        advised.add(withMenuAdvice(diagnostic, list));
    return advised;
}

/// An edit may have moved the level, or changed it where it is.
int placeAfterEdit(const Collection& edited, const Level& level, int index) {
    const std::vector<Level>& levels = edited.levels;
    if (index < std::ssize(levels) && levels[index].board == level.board)
        return index;
    const auto moved = std::ranges::find(levels, level.board, &Level::board);
    return moved == levels.end() ? index : static_cast<int>(moved - levels.begin());
}

} // namespace

void PlayerWindow::watchLevels() {
    const QString file = diskPathOf(session_.collection().file);
    levelsWatcher_.watch(collection_ && (isRegularFile(file) || isLevelFolder(file)) ? QStringList(file)
                                                                                     : QStringList());
}

void PlayerWindow::reloadLevels() {
    // A dialog may be asking about the level in play.
    if (QApplication::activeModalWidget() != nullptr) {
        QTimer::singleShot(500, this, &PlayerWindow::reloadLevels);
        return;
    }
    if (!collection_)
        return;
    Diagnostics diagnostics;
    Result<Collection> fresh =
        loadLevels(session_.collection().file, collection_->levelOptions(), diagnostics);
    if (!fresh) {
        messages_->showUntilDismissed(
            i18n("{}. The levels stay as they were.", MessageBar::describe(fresh.error())));
        return;
    }
    const int index = placeAfterEdit(*fresh, session_.level(), session_.index());
    session_.open(std::move(*fresh), index);
    messages_->showBriefly(i18n("The level file has changed, and was read again."));
    messages_->showUntilDismissed(diagnostics);
}

void PlayerWindow::resume() {
    if (!session_.isOpen())
        resume(Settings::List::Collections);
    if (!skin_.isOpen())
        resume(Settings::List::Skins);
}

void PlayerWindow::resume(Settings::List list) {
    // If a file that the user asked for was refused, its message and the chance to name its encoding stay.
    const MessageBar::Message said = messages_->message();
    auto refused = lastTried_.extract(list);
    const std::vector<Source> recent = settings_.recent(list);
    // What has been removed from the library stays so.
    if (!recent.empty())
        if (const Status opened =
                list == Settings::List::Skins ? openSkin(recent.front()) : playLevels(recent.front());
            !opened)
            refuse(list, recent.front(), opened.error());
    if (Diagnostics none; list == Settings::List::Skins && !skin_.isOpen()) {
        report(skin_.open({}, none));
    } else if (!session_.isOpen()) {
        // By its path, which no file named "starter" in the current folder can shadow.
        Collection starter = loadLevels(bundledCollectionPath("starter"), {}, none).value();
        starter.file = "starter";
        collection_ = {starter.file};
        session_.open(std::move(starter), 0);
    }
    messages_->bringBack(said);
    if (refused)
        lastTried_[list] = refused.mapped();
}

void PlayerWindow::open(Settings::List list, const Source& source) {
    if (const Status opened = list == Settings::List::Skins ? openSkin(source) : openLevels(source); !opened)
        refuse(list, source, opened.error());
}

void PlayerWindow::refuse(Settings::List list, const Source& source, const Diagnostic& cause) {
    showRefusal(*messages_, cause, source, [this, list](const Source& amended) { open(list, amended); });
}

void PlayerWindow::readAgain(Settings::List list, bool (*ask)(QWidget&, Source&)) {
    const auto tried = lastTried_.find(list);
    if (tried == lastTried_.end() || tried->second.path == "-") {
        messages_->showBriefly(i18n("Open a file first: there is none to read again."));
        return;
    }
    Source source = settings_.recall(list, tried->second.path);
    source.options = tried->second.options;
    source.legend = tried->second.legend;
    if (ask(*this, source)) {
        messages_->hide();
        open(list, source);
    }
}

Status PlayerWindow::openLevels(const Source& source) {
    Status played = playLevels(source);
    if (!played && played.error().code != Code::SeveralCollections)
        return played;
    if (QDir::isAbsolutePath(source.path))
        library_.add(source);
    if (played) {
        showBoard();
    } else {
        if (!session_.isOpen())
            resume(Settings::List::Collections);
        showHome();
    }
    return {};
}

void PlayerWindow::openShelf(const Shelf& shelf) {
    Source source = settings_.recall(Settings::List::Collections, shelf.address);
    if (source.options.encoding.isEmpty() && source.legend.isEmpty()) {
        source.options.encoding = shelf.source.options.encoding;
        source.legend = shelf.source.options.legend;
    }
    // It opens where it was left, unless that level is solved and another is not.
    const auto isOpen = [this](const QString& key) {
        return !session_.progress().solvedKeys().contains(key);
    };
    const auto left = shelf.keys.begin() + std::clamp<qsizetype>(source.level - 1, 0, shelf.keys.size());
    auto next = std::find_if(left, shelf.keys.end(), isOpen);
    if (next == shelf.keys.end())
        next = std::ranges::find_if(shelf.keys, isOpen);
    if (next != shelf.keys.end())
        source.level = static_cast<int>(next - shelf.keys.begin()) + 1;
    open(Settings::List::Collections, source);
}

void PlayerWindow::addToLibrary(const QStringList& paths) {
    for (const QString& path : paths)
        library_.add(settings_.recall(Settings::List::Collections, path));
    if (paths.isEmpty())
        return;
    showHome();
    messages_->showBriefly(i18n("Added to the library."));
}

Status PlayerWindow::playLevels(const Source& source) {
    constexpr Settings::List list = Settings::List::Collections;
    lastTried_[list] = source;
    Diagnostics diagnostics;
    SKN_TRY(
        collection,
        loadLevels(source.path, source.levelOptions(), diagnostics).map_error([](const Diagnostic& error) {
            return withMenuAdvice(error, Settings::List::Collections);
        }));
    messages_->hide();
    messages_->showUntilDismissed(withMenuAdvice(diagnostics, list));
    collection_ = source.path == "-" ? std::nullopt : std::optional(source);
    // A folder or a zip is remembered by the one collection in it, as the library lists it.
    if (collection_ && isLevelFolder(source.path))
        collection_->path = collection.file;
    session_.open(std::move(collection), source.level - 1);
    return {};
}

Status PlayerWindow::openSkin(const Source& source) {
    constexpr Settings::List list = Settings::List::Skins;
    lastTried_[list] = source;
    Diagnostics diagnostics;
    if (const Status opened = skin_.open(source, diagnostics); !opened)
        return Failure(withMenuAdvice(opened.error(), list));
    messages_->showUntilDismissed(withMenuAdvice(diagnostics, list));
    settings_.remember(Settings::List::Skins, {skin_.loaded().path, source.options});
    return {};
}

void PlayerWindow::openFile(const QString& path) {
    const Settings::List list = meansSkin(path, {}) ? Settings::List::Skins : Settings::List::Collections;
    const Source source = settings_.recall(list, path);
    const Status opened = list == Settings::List::Skins ? openSkin(source) : openLevels(source);
    if (opened)
        return;
    const auto refuseFile = [this, list, source, refusal = opened.error()](const Diagnostic& ofScan) {
        if (ofScan.code == Code::BoardCutOff) {
            messages_->showUntilDismissed(ofScan);
            return;
        }
        Diagnostic both = refusal;
        if (ofScan.code == Code::NoBoard)
            both.message = allOf({ofScan.message, refusal.message});
        refuse(list, source, both);
    };
    // A picture that is no skin may be a screenshot.
    if (const Code code = opened.error().code;
        hasImageExtension(path) && (code == Code::NotASheet || code == Code::NoGrid))
        scanner_.scanFile(path, refuseFile);
    else
        refuseFile({});
}

void PlayerWindow::openFiles(const QStringList& paths) {
    messages_->hide();
    for (const QString& path : paths) {
        // One file that opens must not hide that another did not.
        const MessageBar::Message said = messages_->message();
        openFile(path);
        messages_->bringBack(said);
    }
}

} // namespace skn
