#include "app/editor/details_form.hpp"

#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTabWidget>

#include <limits>

namespace skn {
namespace {

using TextField = EditorDocument::Field;

// Level files have no place for a licence but a line of the notes.
QRegularExpressionMatch licenceIn(const QString& notes) {
    static const QRegularExpression line("^Licen[cs]e: ?(.*)$",
                                         QRegularExpression::MultilineOption |
                                             QRegularExpression::CaseInsensitiveOption);
    return line.match(notes);
}

QString withLicence(QString notes, const QString& licence) {
    const QRegularExpressionMatch old = licenceIn(notes);
    if (!old.hasMatch())
        return notes + (notes.isEmpty() || notes.endsWith('\n') ? "" : "\n") + "License: " + licence;
    if (licence.isEmpty())
        return notes.remove(old.capturedStart(), old.capturedLength() + 1);
    return notes.replace(old.capturedStart(1), old.capturedLength(1), licence);
}

QLineEdit* boundLine(EditorDocument& document, const QString& name, const std::function<QString()>& read,
                     const std::function<void(const QString&)>& write) {
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setMaxLength(std::numeric_limits<int>::max());
    QObject::connect(edit, &QLineEdit::textEdited, &document, write);
    QObject::connect(&document, &EditorDocument::textChanged, edit, [edit, read] {
        if (edit->text() != read()) {
            edit->setText(read());
            edit->setCursorPosition(0);
        }
    });
    return edit;
}

QLineEdit* lineFor(EditorDocument& document, const QString& name, TextField field) {
    return boundLine(
        document, name, [&document, field] { return document.text(field); },
        [&document, field](const QString& text) { document.setText(field, text); });
}

QPlainTextEdit* notesFor(EditorDocument& document, const QString& name, TextField field) {
    auto* edit = new QPlainTextEdit;
    edit->setObjectName(name);
    edit->setTabChangesFocus(true);
    // It takes the room that is left, and asks for none that would make its column scroll.
    QSizePolicy filling(QSizePolicy::Expanding, QSizePolicy::Ignored);
    filling.setVerticalStretch(1);
    edit->setSizePolicy(filling);
    edit->setMinimumHeight(3 * edit->fontMetrics().lineSpacing());
    // toPlainText() would turn the no-break spaces of untouched lines into plain ones.
    const auto typed = [edit] {
        return edit->document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
    };
    QObject::connect(edit, &QPlainTextEdit::textChanged, &document,
                     [&document, field, typed] { document.setText(field, typed()); });
    QObject::connect(&document, &EditorDocument::textChanged, edit, [&document, edit, field, typed] {
        const QSignalBlocker notTyped(edit);
        if (typed() != document.text(field))
            edit->setPlainText(document.text(field));
    });
    return edit;
}

QFormLayout* addFormTab(QTabWidget& tabs, const QString& title) {
    auto* page = new QWidget;
    tabs.addTab(page, title);
    return new QFormLayout(page);
}

} // namespace

QWidget* detailsForm(EditorDocument& document) {
    auto* tabs = new QTabWidget;
    tabs->setObjectName("details");
    QFormLayout* level = addFormTab(*tabs, i18n("Level"));
    level->addRow(i18n("Title"), lineFor(document, "title", TextField::Title));
    level->addRow(i18n("Author"), lineFor(document, "author", TextField::Author));
    level->addRow(i18n("Notes"), notesFor(document, "notes", TextField::Notes));

    const auto notes = [&document] { return document.text(TextField::CollectionNotes); };
    QLineEdit* licence = boundLine(
        document, "licence", [notes] { return licenceIn(notes()).captured(1); },
        [&document, notes](const QString& text) {
            document.setText(TextField::CollectionNotes, withLicence(notes(), text));
        });
    licence->setPlaceholderText(i18n("Such as CC BY 4.0"));
    QFormLayout* collection = addFormTab(*tabs, i18n("Collection"));
    collection->addRow(i18n("Title"), lineFor(document, "collectionTitle", TextField::CollectionTitle));
    collection->addRow(i18n("Author"), lineFor(document, "collectionAuthor", TextField::CollectionAuthor));
    collection->addRow(i18n("Licence"), licence);
    collection->addRow(i18n("Notes"), notesFor(document, "collectionNotes", TextField::CollectionNotes));
    return tabs;
}

} // namespace skn
