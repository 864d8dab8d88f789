#include "app/studio/studio_dialogs.hpp"

#include "app/settings.hpp"
#include "app/widgets/file_choice.hpp"
#include "levels/level_files.hpp"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QInputDialog>

namespace skn {

QStringList askForImages(QWidget& parent, const QString& title) {
    return askForFiles(parent, FileKind::Art, title,
                       i18n("Images") + " (*.png *.bmp *.jpg *.jpeg *.gif *.apng *.ase *.aseprite)");
}

Result<std::optional<Board>> askForLevel(QWidget& parent, const QString& title) {
    const QString path = askForFile(parent, FileKind::Levels, title, levelFileFilter());
    if (path.isEmpty())
        return std::nullopt;
    Diagnostics ignored;
    SKN_TRY(collection,
            loadLevels(path, Settings().recall(Settings::List::Collections, path).levelOptions(), ignored));
    const int count = static_cast<int>(collection.levels.size());
    bool chosen = true;
    const int number = count == 1 ? 1
                                  : QInputDialog::getInt(&parent, title, i18n("Level, from 1 to {}", count),
                                                         1, 1, count, 1, &chosen);
    if (!chosen)
        return std::nullopt;
    SKN_CHECK(requireBoard(collection.levels[number - 1], path));
    return collection.levels[number - 1].board;
}

std::optional<DirectionChoice> askForDirections(QWidget& parent) {
    QDialog dialog(&parent);
    dialog.setWindowTitle(i18n("Make four directions"));
    auto* facing = new QComboBox;
    facing->addItems({i18n("Up"), i18n("Right"), i18n("Down"), i18n("Left")});
    facing->setCurrentIndex(static_cast<int>(Side::Down));
    auto* method = new QComboBox;
    method->addItems({i18n("Rotating him (seen from above)"), i18n("Mirroring him (seen from the side)")});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* form = new QFormLayout(&dialog);
    form->addRow(i18n("The man you drew &faces"), facing);
    form->addRow(i18n("&Make the others by"), method);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return DirectionChoice{static_cast<DirectionMethod>(method->currentIndex()),
                           allSides[facing->currentIndex()]};
}

} // namespace skn
