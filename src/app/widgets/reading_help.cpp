#include "app/widgets/reading_help.hpp"

#include "io/text.hpp"

#include <QFileInfo>
#include <QInputDialog>

namespace skn {
namespace {

QStringList usualEncodings() {
    const auto used = [](const char* name, const QString& where) { return qformat("{} ({})", name, where); };
    return {"UTF-8",
            "UTF-16LE",
            "UTF-16BE",
            used("CP1252", i18n("Western European")),
            used("CP1250", i18n("Central European")),
            used("CP1251", i18n("Cyrillic")),
            used("KOI8-R", i18n("Cyrillic")),
            used("CP1253", i18n("Greek")),
            used("CP1254", i18n("Turkish")),
            "CP437 (DOS)",
            used("CP932", i18n("Japanese")),
            used("GB18030", i18n("Simplified Chinese")),
            used("BIG5", i18n("Traditional Chinese")),
            used("CP949", i18n("Korean"))};
}

QString shortNameOf(const Source& source) {
    return singleLine(QFileInfo(source.path).fileName());
}

bool isAnswered(QInputDialog& dialog, const QString& title, const QString& question) {
    dialog.setWindowTitle(title);
    dialog.setLabelText(question);
    // A file's name must not be taken for HTML.
    dialog.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    return dialog.exec() == QDialog::Accepted;
}

bool vouchAsSheet(QWidget& /*window*/, Source& source) {
    source.options.isSheet = true;
    return true;
}

} // namespace

bool askForEncoding(QWidget& window, Source& source) {
    const QString automatic = i18n("Automatic");
    QString& encoding = source.options.encoding;
    QInputDialog dialog(&window);
    dialog.setComboBoxItems(QStringList(automatic) + usualEncodings());
    dialog.setComboBoxEditable(true);
    dialog.setTextValue(encoding.isEmpty() ? automatic : encoding);
    if (!isAnswered(dialog, i18n("Text encoding"),
                    i18n("Choose or type the encoding of {}:", shortNameOf(source))))
        return false;
    const QString chosen = dialog.textValue().trimmed();
    encoding = chosen == automatic ? QString() : chosen.section('(', 0, 0).trimmed();
    return true;
}

bool askForLegend(QWidget& window, Source& source) {
    QInputDialog dialog(&window);
    dialog.setTextValue(source.legend);
    if (!isAnswered(dialog, i18n("Legend"),
                    i18n("Say which usual symbol each symbol of {} stands for, as in  X=#,B=$\n\n"
                         "#  wall\n$  box\n.  goal\n@  man\n*  box on a goal\n+  man on a goal\n-  floor\n\n"
                         "Leave it empty if the file has the usual symbols.",
                         shortNameOf(source))))
        return false;
    source.legend = dialog.textValue().trimmed();
    return true;
}

void showRefusal(MessageBar& messages, const Diagnostic& refusal, const Source& source,
                 const std::function<void(const Source&)>& reopen) {
    const auto offer = [&](const QString& caption, bool (*amend)(QWidget&, Source&)) {
        messages.offer(caption, [&messages, source, reopen, amend] {
            if (Source amended = source; amend(*messages.window(), amended)) {
                messages.hide();
                reopen(amended);
            }
        });
    };
    messages.showUntilDismissed(refusal);
    if (refusal.code == Code::NotASheet || refusal.code == Code::NoGrid)
        messages.showUntilDismissed(
            i18n("{}. To make a skin from its sprites, open it in the Skin Studio.", messages.text()));
    if (refusal.code == Code::NotASheet)
        offer(i18n("Read it as a skin all the same"), vouchAsSheet);
    else if (refusal.code == Code::WrongEncoding)
        offer(i18n("Choose the encoding..."), askForEncoding);
    else if (refusal.code == Code::UnknownSymbols || !source.legend.isEmpty())
        offer(i18n("Enter a legend..."), askForLegend);
}

} // namespace skn
