#include "app/player/scores/imports_dialog.hpp"

#include "app/widgets/actions.hpp"
#include "app/widgets/layouts.hpp"
#include "app/widgets/message_bar.hpp"
#include "app/widgets/plain_text.hpp"
#include "app/widgets/question.hpp"
#include "app/widgets/table.hpp"
#include "app/widgets/worker.hpp"
#include "io/text.hpp"

#include <QDialogButtonBox>
#include <QFileInfo>

namespace skn {
namespace {

class ImportsDialog final : public QDialog {
public:
    ImportsDialog(QWidget& window, Session& session)
        : QDialog(&window), session_(session),
          table_(new Table("Imports",
                           {i18n("File"), i18n("Date"), i18n("Whose"), i18n("Solutions"), i18n("Snapshots")},
                           0)),
          remark_(plainLabel({}, "soft")), whose_(namedButton("whose", i18n("Change whose they are"))),
          takeBack_(namedButton("takeBack", i18n("Take back"))) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(i18n("Imports"));
        remark_->setWordWrap(true);
        auto* close = new QDialogButtonBox(QDialogButtonBox::Close);
        auto* column = new QVBoxLayout(this);
        column->addWidget(table_, 1);
        column->addWidget(remark_);
        column->addLayout(rowOf({whose_, takeBack_, nullptr, close}));
        resizeWithinScreen(*this, {720, 380});
        connect(close, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(whose_, &QPushButton::clicked, this, [this] {
            change([import = current()](ProgressStore& store) {
                return store.setWhose(import, import.whose == Whose::Mine ? Whose::Reference : Whose::Mine);
            });
        });
        connect(takeBack_, &QPushButton::clicked, this, [this] {
            if (agrees(*this,
                       i18n("Delete all that this import has brought? What you have played yourself stays.")))
                change([import = current()](ProgressStore& store) { return store.takeBack(import); });
        });
        change([](ProgressStore&) { return Status(); });
    }

private:
    const Import& current() const { return imports_.at(table_->currentId()); }

    void enableButtons(bool enabled) {
        whose_->setEnabled(enabled);
        takeBack_->setEnabled(enabled);
    }

    void change(const std::function<Status(ProgressStore&)>& work) {
        enableButtons(false);
        worker_.start(
            [work, &writer = session_.progress().writer()](
                const std::stop_token& stop, const Worker::Report&) -> Result<std::vector<Import>> {
                SKN_TRY(store, writer.storeOnceWritten(stop));
                SKN_CHECK(work(*store));
                return store->imports();
            },
            [this](const Result<std::vector<Import>>& imports) {
                imports_ = imports.value_or(imports_);
                fill();
                if (!imports)
                    remark_->setText(MessageBar::describe(imports.error()));
            });
    }

    void fill() {
        std::vector<Table::Row> rows;
        rows.reserve(imports_.size());
        for (const Import& each : imports_)
            rows.push_back({each.file.isEmpty() ? i18n("All that an earlier SknKit imported")
                                                : singleLine(QFileInfo(each.file).fileName()),
                            each.date.toLocalTime().toString("yyyy-MM-dd hh:mm"),
                            each.whose == Whose::Mine ? i18n("Mine") : i18n("References"),
                            Table::Field::number(each.solutions), Table::Field::number(each.snapshots)});
        table_->setRows(rows,
                        std::clamp(table_->currentId(), 0, std::max(0, static_cast<int>(rows.size()) - 1)));
        enableButtons(!imports_.empty());
        remark_->setText(imports_.empty() ? i18n("Nothing has been imported.")
                                          : i18n("References are other people's solutions. They show as the "
                                                 "best known, and solve no level for you."));
        session_.rereadProgress();
    }

    Session& session_;
    Table* table_;
    QLabel* remark_;
    QPushButton* whose_;
    QPushButton* takeBack_;
    std::vector<Import> imports_;
    Worker worker_;
};

} // namespace

std::optional<Whose> askWhose(QWidget& window, const QString& path) {
    QMessageBox box(QMessageBox::Question, i18n("Import solutions"), {},
                    QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, &window);
    box.setTextFormat(Qt::PlainText);
    box.setText(i18n("Whose are the solutions in {}?\n\nYour own mark their levels as solved. Other people's "
                     "are kept as references, to compare with.",
                     singleLine(QFileInfo(path).fileName())));
    box.button(QMessageBox::Yes)->setText(i18n("Mine"));
    box.button(QMessageBox::No)->setText(i18n("Other people's"));
    box.setDefaultButton(QMessageBox::No);
    const int answer = box.exec();
    if (answer != QMessageBox::Yes && answer != QMessageBox::No)
        return std::nullopt;
    return answer == QMessageBox::Yes ? Whose::Mine : Whose::Reference;
}

void showImports(QWidget& window, Session& session) {
    (new ImportsDialog(window, session))->open();
}

} // namespace skn
