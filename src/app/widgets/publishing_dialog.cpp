#include "app/widgets/publishing_dialog.hpp"

#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"
#include "export/site/site.hpp"
#include "levels/level_files.hpp"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace skn {
namespace {

QString publicTextOf(const Collection& collection, const Description& skin) {
    const auto section = [](QStringList lines) {
        lines.removeAll(QString());
        return lines.join('\n');
    };
    QStringList sections{section({i18n("Collection: {}", displayTitle(collection)), collection.author,
                                  collection.notes.trimmed()}),
                         section({i18n("Skin: {}", skin.title), skin.credit(), skin.url})};
    for (const Level& level : collection.levels)
        sections << section(
            {i18n("Level {}", level.number), level.title, level.author, level.notes.trimmed()});
    return sections.join("\n\n");
}

QLabel* addressWarning(const QString& text) {
    constexpr int mostShown = 5;
    static const QRegularExpression address(R"((?<![\w.+-])[\w.+-]++@[\w-]++(\.[\w-]++)++)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    QStringList found;
    for (const QRegularExpressionMatch& match : address.globalMatch(text))
        found << match.captured();
    found.removeDuplicates();
    QLabel* label = plainLabel(
        found.isEmpty()
            ? i18n("No e-mail address was found in it.")
            : i18np("It holds %n e-mail address: {}", "It holds %n e-mail addresses: {}", found.size(),
                    found.mid(0, mostShown).join(", ") + (found.size() > mostShown ? ", ..." : "")),
        found.isEmpty() ? "soft" : "alarm");
    label->setObjectName("addresses");
    label->setWordWrap(true);
    return label;
}

} // namespace

std::optional<PublishingChoice> askWhatToPublish(QWidget& window, const Collection& collection,
                                                 const Description& skin, PublishingChoice last) {
    QDialog dialog(&window);
    dialog.setWindowTitle(i18n("What the site makes public"));
    auto* layout = new QVBoxLayout(&dialog);
    const auto offer = [&](const char* name, const QString& caption, bool isPossible, bool isWanted) {
        auto* box = new QCheckBox(caption);
        box->setObjectName(name);
        box->setEnabled(isPossible);
        box->setChecked(isPossible && isWanted);
        layout->addWidget(box);
        return box;
    };
    const QString text = publicTextOf(collection, skin);
    auto* shown = new QPlainTextEdit(text);
    shown->setReadOnly(true);
    shown->setAccessibleName(dialog.windowTitle());
    layout->addWidget(plainLabel(i18n("Anyone who opens the site can read this:"), "heading"));
    layout->addWidget(shown);
    layout->addWidget(addressWarning(text));
    const auto solved = std::ranges::count_if(
        collection.levels, [](const Level& level) { return level.firstSolution() != nullptr; });
    const QCheckBox* solutions = offer(
        "solutions", i18np("Publish the solutions of %n level", "Publish the solutions of %n levels", solved),
        solved > 0, last.withSolutions);
    const QCheckBox* hints =
        offer("hints",
              sitesCanHaveHints() ? i18n("Give hints, which lead to a solution too")
                                  : i18n("This program was built without hints for sites"),
              sitesCanHaveHints(), last.withHints);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(i18n("Choose a folder..."));
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    resizeWithinScreen(dialog, {620, 480});
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    // A choice that was not on offer stands for the next site.
    return PublishingChoice{solutions->isEnabled() ? solutions->isChecked() : last.withSolutions,
                            hints->isEnabled() ? hints->isChecked() : last.withHints};
}

} // namespace skn
