#include "app/player/keys_dialog.hpp"

#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

#include <functional>

namespace skn {
namespace {

/// Once clicked, it takes the next key, whichever that is. QKeySequenceEdit would not tell the key's place.
class KeyButton : public QPushButton {
public:
    explicit KeyButton(std::function<void(Key)> take) : take_(std::move(take)) {
        setCheckable(true);
        setAutoDefault(false);
        const Key longest{Qt::CTRL | Qt::SHIFT | Qt::Key_Backspace};
        setFixedWidth(fontMetrics().horizontalAdvance("  " + longest.label()));
        connect(this, &QPushButton::toggled, this, [this] { showKey(label_); });
    }

    void showKey(const QString& label) {
        label_ = label;
        setText(isChecked() ? i18n("Press a key...") : literalCaption(label));
    }

protected:
    // Not keyPressEvent(), which Tab never reaches.
    bool event(QEvent* event) override {
        if (event->type() == QEvent::FocusOut)
            setChecked(false);
        if (!isChecked() || (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride))
            return QPushButton::event(event);
        const auto& press = *static_cast<QKeyEvent*>(event);
        const bool onlyModifier =
            (press.key() >= Qt::Key_Shift && press.key() <= Qt::Key_ScrollLock) ||
            QList<int>{0, Qt::Key_unknown, Qt::Key_AltGr, Qt::Key_Super_L, Qt::Key_Super_R}.contains(
                press.key());
        if (event->type() == QEvent::KeyPress && !onlyModifier) {
            setChecked(false);
            take_(Key::of(press));
        }
        event->accept();
        return true;
    }

private:
    std::function<void(Key)> take_;
    QString label_;
};

class KeysDialog : public QDialog {
public:
    KeysDialog(QWidget& window, KeyBindings& bindings)
        : QDialog(&window), bindings_(bindings), edited_(bindings.all()), verdict_(plainLabel({}, "alarm")),
          buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel |
                                        QDialogButtonBox::RestoreDefaults)) {
        setWindowTitle(i18n("Change the keys"));
        verdict_->setObjectName("conflicts");
        verdict_->setWordWrap(true);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(
            plainLabel(i18n("Click a key, then press the one that you want in its place."), "soft"));
        layout->addWidget(makeTable(), 1);
        layout->addWidget(verdict_);
        layout->addWidget(buttons_);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(this, &QDialog::accepted, this, [this] { bindings_.change(edited_); });
        connect(buttons_->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
            for (Binding& binding : edited_)
                binding.keys = binding.defaults;
            refresh();
        });
        refresh();
    }

private:
    static constexpr int keysInARow = 2;

    struct Row {
        std::array<KeyButton*, keysInARow> keys{};
        QLabel* conflict = nullptr;
    };

    QWidget* makeTable() {
        auto* table = new QWidget;
        auto* grid = new QGridLayout(table);
        grid->setVerticalSpacing(3);
        grid->setColumnStretch(keysInARow + 1, 1);
        QString group;
        for (std::size_t index = 0; index < edited_.size(); ++index) {
            if (std::exchange(group, edited_[index].group) != edited_[index].group)
                grid->addWidget(plainLabel(group, "title"), grid->rowCount(), 0);
            addRow(*grid, index);
        }
        auto* area = new QScrollArea;
        area->setWidgetResizable(true);
        area->setWidget(table);
        return area;
    }

    void addRow(QGridLayout& grid, std::size_t index) {
        const Binding& binding = edited_[index];
        const int line = grid.rowCount();
        Row& row = rows_.emplace_back();
        QLabel* name = plainLabel(binding.label);
        grid.addWidget(name, line, 0);
        for (int slot = 0; slot < keysInARow; ++slot) {
            auto* button = new KeyButton([this, index, slot](Key key) { setKey(index, slot, key); });
            button->setObjectName(qformat("{}Key{}", binding.name, slot + 1));
            button->setAccessibleDescription(binding.label);
            auto* clear = new QToolButton;
            clear->setText("×");
            clear->setToolTip(i18n("Remove this key"));
            connect(clear, &QToolButton::clicked, this, [this, index, slot] { setKey(index, slot, {}); });
            grid.addLayout(rowOf({button, clear}), line, slot + 1);
            row.keys[slot] = button;
        }
        row.conflict = plainLabel({}, "alarm");
        // These are the program's own texts, so the table scrolls rather than cut them off.
        for (QLabel* label : {name, row.conflict})
            label->setMinimumWidth(0);
        grid.addWidget(row.conflict, line, keysInARow + 1);
    }

    void setKey(std::size_t index, int slot, std::optional<Key> key) {
        QList<Key>& keys = edited_[index].keys;
        if (slot < keys.size())
            keys.removeAt(slot);
        if (key && !keys.contains(*key))
            keys.insert(std::min<qsizetype>(slot, keys.size()), *key);
        refresh();
    }

    void refresh() {
        QStringList clashing;
        for (std::size_t index = 0; index < edited_.size(); ++index) {
            const Binding& binding = edited_[index];
            for (int slot = 0; slot < keysInARow; ++slot)
                rows_[index].keys[slot]->showKey(slot < binding.keys.size() ? binding.keys[slot].label()
                                                                            : QString());
            const QStringList others = bindings_.conflictsOf(binding, edited_);
            rows_[index].conflict->setText(others.isEmpty() ? QString()
                                                            : i18n("Also: {}", others.join("; ")));
            if (!others.isEmpty())
                clashing << quoted(binding.label);
        }
        // The other row may be out of sight, so they are named here too.
        verdict_->setText(clashing.isEmpty() ? QString()
                                             : i18n("A key can do only one thing. Change or remove it at {}.",
                                                    joinedBy(QT_TR_NOOP("{} or {}"), clashing)));
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(clashing.isEmpty());
    }

    KeyBindings& bindings_;
    std::vector<Binding> edited_;
    std::vector<Row> rows_;
    QLabel* verdict_;
    QDialogButtonBox* buttons_;
};

} // namespace

void showKeysDialog(QWidget& window, KeyBindings& bindings) {
    auto* dialog = new KeysDialog(window, bindings);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    resizeWithinScreen(*dialog, {900, 680});
    dialog->open();
}

} // namespace skn
