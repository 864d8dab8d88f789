#include "app/editor/editor_clipboard.hpp"

#include "levels/level_files.hpp"
#include "levels/sok_writer.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace skn {
namespace {

/// A part of a board, which as plain text could not be told from a level.
constexpr const char* squaresMimeType = "application/x-sknkit-squares";

} // namespace

void copyFromEditor(const EditorDocument& document, Area selection) {
    auto* data = new QMimeData;
    if (selection.isEmpty()) {
        data->setText(levelText(document.level()));
    } else {
        const QString rows = qformat("{}", fmt::join(document.sketch().rowsIn(selection), "\n"));
        data->setText(rows + '\n');
        data->setData(squaresMimeType, rows.toUtf8());
    }
    QGuiApplication::clipboard()->setMimeData(data);
}

Status pasteIntoEditor(EditorDocument& document, SketchTools& tools, const QString& legend,
                       Diagnostics& diagnostics) {
    const QClipboard* clipboard = QGuiApplication::clipboard();
    if (const QMimeData* data = clipboard->mimeData(); data != nullptr && data->hasFormat(squaresMimeType)) {
        std::vector<std::string> rows;
        for (const QByteArray& row : data->data(squaresMimeType).split('\n'))
            rows.push_back(row.toStdString());
        tools.stamp(rows);
        return {};
    }
    SKN_TRY(pasted,
            parseLevels(clipboard->text().toUtf8(), {"UTF-8", legend}, i18n("Clipboard"), diagnostics));
    int number = document.count();
    for (Level& level : pasted.levels) {
        SKN_CHECK(requireBoard(level, i18n("Clipboard")));
        // The reader calls a level without a title by its number, which means nothing here.
        if (++number; level.title == QString::number(level.number))
            level.title = qformat("Pasted level {}", number);
    }
    document.addLevels(i18n("Paste"), std::move(pasted.levels));
    return {};
}

} // namespace skn
