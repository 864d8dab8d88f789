#include "app/language.hpp"

#include "app/settings.hpp"
#include "app/widgets/message_bar.hpp"

#include <QActionGroup>
#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QMenuBar>

namespace skn {
namespace {

constexpr const char* englishCode = "en";
//: The name of your language in the Language menu. If a model made the translation, say so here.
constexpr const char* languageName = QT_TR_NOOP("English");
constexpr const char* nextStartNotice = QT_TR_NOOP("The language changes when you next start SknKit.");

QString translationFile(const QString& code) {
    return qformat(":/sknkit/translations/sknkit_{}.qm", code);
}

QStringList languageCodes() {
    QStringList codes(englishCode);
    const QDir folder(":/sknkit/translations");
    for (const QFileInfo& file : folder.entryInfoList({"sknkit_*.qm"}, QDir::Files, QDir::Name))
        codes << file.baseName().section('_', 1);
    return codes;
}

QString knownOrSystemLanguage(const QString& code) {
    return languageCodes().contains(code) ? code : languageFor(QLocale::system().uiLanguages());
}

QString translatedInto(const QString& code, const char* english) {
    QTranslator translator;
    const QString text = translator.load(translationFile(code))
                             ? translator.translate(translation::context, english)
                             : QString();
    return text.isEmpty() ? english : text;
}

void chooseLanguage(MessageBar& messages, const QString& code) {
    Settings().setLanguage(code);
    // In the new language, which may be the only one that the user reads.
    messages.showUntilDismissed(translatedInto(knownOrSystemLanguage(code), nextStartNotice));
}

} // namespace

std::vector<Language> languages() {
    std::vector<Language> all;
    for (const QString& code : languageCodes())
        all.push_back({code, translatedInto(code, languageName)});
    return all;
}

QString languageFor(const QStringList& uiLanguages) {
    const QStringList codes = languageCodes();
    QList<QLocale::Language> passedOver;
    for (const QString& name : uiLanguages) {
        const QLocale wanted(name);
        // The bare "zh" that follows "zh-TW" is no wish for its usual script.
        if (passedOver.contains(wanted.language()) && name == QLocale::languageToCode(wanted.language()))
            continue;
        if (codes.contains(wanted.name()))
            return wanted.name();
        for (const QString& code : codes)
            if (const QLocale ours(code);
                ours.language() == wanted.language() && ours.script() == wanted.script())
                return code;
        passedOver << wanted.language();
    }
    return englishCode;
}

InLanguage::InLanguage(const QString& code) {
    const QString chosen = knownOrSystemLanguage(code);
    const QLocale locale(chosen);
    // Numbers and dates follow the language, but keep the system's region where they can.
    QLocale::setDefault(QLocale::system().language() == locale.language() ? QLocale::system() : locale);
    if (!ours_.load(translationFile(chosen)))
        return;
    if (ofQt_.load(locale, "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&ofQt_);
    QCoreApplication::installTranslator(&ours_);
}

// The translators remove themselves.
InLanguage::~InLanguage() {
    QLocale::setDefault(localeBefore_);
}

void addLanguageMenu(QMainWindow& window, MessageBar& messages) {
    QMenu* menu = window.menuBar()->addMenu(i18n("Lan&guage"));
    menu->setObjectName("languages");
    auto* group = new QActionGroup(menu);
    std::vector<Language> choices = languages();
    choices.insert(choices.begin(), {{}, i18n("The system's language")});
    for (const Language& language : choices) {
        // Without a name, so that the player offers no key for it.
        QAction* action = group->addAction(menu->addAction(language.name));
        action->setCheckable(true);
        action->setData(language.code);
    }
    QObject::connect(group, &QActionGroup::triggered, menu, [&messages](const QAction* action) {
        chooseLanguage(messages, action->data().toString());
    });
    // Another window may have changed it.
    QObject::connect(menu, &QMenu::aboutToShow, menu, [group] {
        const QString stored = Settings().language();
        for (QAction* action : group->actions())
            if (action->data().toString().isEmpty() || action->data() == stored)
                action->setChecked(true);
    });
}

} // namespace skn
