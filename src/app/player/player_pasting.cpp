// The part of PlayerWindow that takes pasted levels, moves and pictures.

#include "app/player/player_window.hpp"
#include "app/widgets/reading_help.hpp"
#include "authoring/screenshot.hpp"
#include "formats/skin_files.hpp"
#include "formats/skn/skn_format.hpp"
#include "game/solution_exchange.hpp"
#include "levels/level_files.hpp"
#include "levels/move_text.hpp"
#include "levels/sok_writer.hpp"
#include "vision/capture.hpp"

#include <QCryptographicHash>
#include <QMimeData>

namespace skn {
namespace {

/// Named by its content, so that the same look is kept once.
QString pastedSkinPath(const QByteArray& content) {
    return qformat("{}/Pasted {}.skn", pastedFolder(),
                   QString(QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex().left(8)));
}

} // namespace

void PlayerWindow::paste(const QString& text) {
    if (looksLikeMoves(text.toStdString()))
        report(session_.pasteMoves(text));
    else
        pasteLevels(text, {});
}

void PlayerWindow::paste(const QMimeData* data) {
    if (!scanner_.scanIfPicture(data))
        paste(data == nullptr ? QString() : data->text());
}

void PlayerWindow::playScan(const QImage& picture, const Scan& scan, const QString& name) {
    messages_->hide();
    pasteLevels(levelText(levelOf(scan, name)), {});
    if (!messages_->text().isEmpty())
        return;
    Diagnostics doubts;
    warnOfDoubts(scan, {}, doubts);
    messages_->showUntilDismissed(scan.isSure()
                                      ? i18n("The level was read from the picture.")
                                      : i18n("The picture left a doubt. To compare, open it in the editor.") +
                                            '\n' + MessageBar::describe(doubts));
    messages_->offer(i18n("Play in its own look"), [this, picture, scan] { takeLookOf(picture, scan); });
}

void PlayerWindow::takeLookOf(const QImage& picture, const Scan& scan) {
    messages_->hide();
    Diagnostics madeUp;
    report(captureSkin(picture, scan, {}, madeUp)
               .and_then([&](const Skin& skin) { return skinFiles(skin, sknFormat(), "look.skn", madeUp); })
               .and_then([&](const FileSet& files) {
                   const QString path = pastedSkinPath(files.back().bytes);
                   return replaceFile(path, files.back().bytes).and_then([&] { return openSkin({path}); });
               }));
}

void PlayerWindow::pasteLevels(const QString& text, const QString& legend) {
    const Source source{.path = i18n("Clipboard"), .options = {"UTF-8"}, .legend = legend};
    Diagnostics diagnostics;
    const Result<Collection> collection = parseLevels(text.toUtf8(), source.levelOptions(), {}, diagnostics);
    if (!collection) {
        Diagnostic refusal = collection.error();
        if (refusal.code == Code::NoLevels)
            refusal.message = i18n("the clipboard holds neither a level nor moves");
        showRefusal(*messages_, refusal, source,
                    [this, text](const Source& amended) { pasteLevels(text, amended.legend); });
        return;
    }
    const Level& first = collection->levels.front();
    Status kept;
    if (collection->levels.size() > 1 || first.board != session_.level().board) {
        kept = pastedLevels.add(*collection).and_then([this](int number) {
            return playLevels({.path = pastedLevels.path(), .level = number});
        });
        if (!kept) {
            collection_.reset();
            session_.open(*collection, 0);
        }
    }
    showBoard();
    if (!first.saves.empty() && first.board == session_.level().board)
        session_.takeUp(
            lineOfBlock(first.board, first.saves.front()).value_or(SavedLine{.moves = first.saves.front()}));
    messages_->hide();
    messages_->showUntilDismissed(diagnostics);
    report(kept);
}

} // namespace skn
