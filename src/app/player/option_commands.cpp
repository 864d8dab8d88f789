#include "app/player/option_commands.hpp"

#include "app/player/player_window.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/theme.hpp"

#include <QActionGroup>

namespace skn {
namespace {

template <class Value>
struct Choice {
    const char* name;
    QString text;
    Value value;
};

template <class Value>
void addChoices(QMenu* menu, std::initializer_list<Choice<Value>> choices, const Value& current,
                const std::type_identity_t<std::function<void(const Value&)>>& choose) {
    auto* group = new QActionGroup(menu);
    for (const Choice<Value>& choice : choices) {
        QAction* action = group->addAction(addCommand(menu, choice.name, choice.text, {},
                                                      [choose, value = choice.value] { choose(value); }));
        action->setCheckable(true);
        action->setChecked(choice.value == current);
    }
}

} // namespace

void addOptionCommands(QMenu* menu, PlayerWindow& window, PlayerCommands& commands) {
    Settings& settings = window.settings();
    BoardView& view = window.view();
    const auto addSwitch = [&](
                               const char* name, const QString& text, Settings::Switch which,
                               const std::function<void(bool)>& apply = [](bool) {}) {
        QAction* action = addCommand(menu, name, text, {}, [] {});
        action->setCheckable(true);
        action->setChecked(settings.isOn(which));
        apply(action->isChecked());
        QObject::connect(action, &QAction::toggled, menu, [&settings, which, apply](bool on) {
            settings.setOn(which, on);
            apply(on);
        });
        return action;
    };
    using Switch = Settings::Switch;
    addSwitch("sound", i18n("&Sound"), Switch::Sound);
    addSwitch("animation", i18n("&Animation"), Switch::Animation, [&view](bool on) { view.setAnimated(on); });
    constexpr int usual = BoardView::usualMoveMs;
    addChoices<int>(menu->addMenu(i18n("S&peed of moves")),
                    {{"slowMoves", i18n("&Slow moves"), usual * 2},
                     {"normalMoves", i18n("&Normal moves"), usual},
                     {"fastMoves", i18n("&Fast moves"), usual / 2},
                     {"veryFastMoves", i18n("&Very fast moves"), usual / 4}},
                    settings.moveMilliseconds().value_or(usual), [&window](int milliseconds) {
                        window.settings().setMoveMilliseconds(milliseconds);
                        window.applySpeed();
                    });
    addChoices<QString>(menu->addMenu(i18n("&Light or dark")),
                        {{"systemColours", i18n("As the &system is"), ""},
                         {"lightColours", i18n("&Light"), "light"},
                         {"darkColours", i18n("&Dark"), "dark"}},
                        settings.appearance(), [&settings](const QString& name) {
                            settings.setAppearance(name);
                            refreshTheme();
                        });
    menu->addSeparator();
    commands.deadlockWarning = addSwitch("deadlocks", i18n("&Deadlock warning"), Switch::DeadlockWarning,
                                         [&view](bool on) { view.setShowsDeadlocks(on); });
    addSwitch("autoAdvance", i18n("&Go on after a win"), Switch::AutoAdvance,
              [&card = window.winCard()](bool on) { card.setAdvancesByItself(on); });
    menu->addSeparator();
    addSwitch("ruler", i18n("&Ruler"), Switch::Ruler, [&view](bool on) { view.setShowsRulers(on); });
    addSwitch("chequeredFloor", i18n("&Chequered floor"), Switch::ChequeredFloor,
              [&view](bool on) { view.setChequered(on); });
    commands.pushRuns =
        addSwitch("pushRuns", i18n("Count &box lines, changes and sessions"), Switch::PushRuns);
}

} // namespace skn
