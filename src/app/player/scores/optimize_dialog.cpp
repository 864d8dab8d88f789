#include "app/player/scores/optimize_dialog.hpp"

#include "app/widgets/plain_text.hpp"
#include "io/translation.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace skn {
namespace {

QSpinBox* addNumberRow(QFormLayout& form, const char* name, const QString& label, int value, int most) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(1, most);
    box->setValue(value);
    form.addRow(label, box);
    return box;
}

} // namespace

QComboBox* metricChoice() {
    auto* choice = new QComboBox;
    choice->setObjectName("metric");
    choice->addItems({i18n("Moves"), i18n("Pushes")});
    return choice;
}

Metric metricOf(const QComboBox& choice) {
    return choice.currentIndex() == 0 ? Metric::Moves : Metric::Pushes;
}

std::optional<OptimizeOrder> askHowToOptimize(QWidget& parent, const QString& title, const QString& about,
                                              std::optional<PushRange> suggested, int pushes) {
    constexpr int minutesOfAWeek = 7 * 24 * 60;
    QDialog dialog(&parent);
    dialog.setWindowTitle(title);
    auto* form = new QFormLayout(&dialog);
    QLabel* text = plainLabel(about);
    text->setWordWrap(true);
    form->addRow(text);
    OptimizeOrder order{.range = suggested.value_or(PushRange())};
    if (suggested) {
        QSpinBox* first = addNumberRow(*form, "firstPush", i18n("From push"), suggested->first, pushes);
        QSpinBox* last = addNumberRow(*form, "lastPush", i18n("To push"), suggested->last, pushes);
        QObject::connect(&dialog, &QDialog::accepted, [=, &order] {
            order.range = {std::min(first->value(), last->value()), std::max(first->value(), last->value())};
        });
    }
    QComboBox* metric = metricChoice();
    form->addRow(i18n("Save first"), metric);
    const QSpinBox* minutes =
        addNumberRow(*form, "minutes", i18n("Minutes at most"), suggested ? 1 : 10, minutesOfAWeek);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form->addRow(buttons);
    dialog.resize(420, dialog.heightForWidth(420));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    order.metric = metricOf(*metric);
    order.time = std::chrono::minutes(minutes->value());
    return order;
}

} // namespace skn
