#include "app/widgets/key_help.hpp"

#include "app/widgets/actions.hpp"
#include "io/translation.hpp"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMenuBar>
#include <QTreeWidget>

namespace skn {
namespace {

QTreeWidgetItem* addHelpGroup(QTreeWidget* tree, const QString& name) {
    auto* group = new QTreeWidgetItem(tree, {name});
    QFont bold = tree->font();
    bold.setBold(true);
    group->setFont(0, bold);
    return group;
}

void addMenuKeys(QTreeWidget* tree, const QAction& menu) {
    QTreeWidgetItem* group = addHelpGroup(tree, commandLabel(menu));
    for (const QAction* action : menu.menu()->actions()) {
        QStringList keys;
        for (const QKeySequence& key : action->shortcuts())
            keys << key.toString(QKeySequence::NativeText);
        if (!keys.isEmpty())
            group->addChild(new QTreeWidgetItem({withoutMnemonic(action->text()), anyKeyOf(keys)}));
    }
    group->setHidden(group->childCount() == 0);
}

} // namespace

QString anyKeyOf(const QStringList& keys) {
    return joinedBy(QT_TR_NOOP("{}  or  {}"), keys);
}

void showKeyHelp(QMainWindow& window, std::span<const KeyHelp> gestures) {
    auto* tree = new QTreeWidget;
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    QTreeWidgetItem* first = addHelpGroup(tree, i18n("In the window"));
    for (const KeyHelp& gesture : gestures)
        first->addChild(new QTreeWidgetItem({gesture.what, gesture.how}));
    for (const QAction* menu : window.menuBar()->actions())
        addMenuKeys(tree, *menu);
    tree->expandAll();
    tree->resizeColumnToContents(0);

    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(i18n("Keys"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(tree);
    layout->addWidget(buttons);
    dialog->resize(720, 680);
    dialog->open();
}

} // namespace skn
