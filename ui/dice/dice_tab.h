#pragma once

#include "ui/common/tab.h"
#include "ui/dice/analysis.h"

class QListWidget;
class QProgressBar;

namespace napkin::ui {

class AnswerCard;
class AnswerList;
class BackgroundJob;
class NamedRollsCard;
class OddsCard;
class QuestionBar;

/// Paste a roll, throw a handful, get the total.
class DiceTab : public Tab {
    Q_OBJECT

public:
    explicit DiceTab(QWidget* parent = nullptr);

    QString title() const override;
    TabMenus menus() const override { return menus_; }
    QString help() const override;
    void saveInputs(QSettings& settings) const override;
    void restoreInputs(const QSettings& settings) override;

private:
    void layOut();
    QWidget* makeSidebar();
    void connectParts();
    void createActions();

    void ask();
    void showAnalysis(Analysis analysis);
    void showNearest();
    void showPick();
    /// Fades results that no longer belong to the question.
    void setResultsCurrent(bool current);

    void copyAnswer() const;
    void addToHistory(dice::Total total);
    void openSheetDialog();

    BackgroundJob* job_;
    QuestionBar* question_;
    QProgressBar* busy_;
    QWidget* results_;
    AnswerCard* answer_;
    AnswerList* answers_;
    OddsCard* odds_;
    NamedRollsCard* namedRolls_;
    QListWidget* history_;
    TabMenus menus_;
    QList<QAction*> resultActions_;
    Analysis analysis_;
    QString rollName_;
    /// Enter was pressed before there was an answer to throw.
    bool facesAreNext_ = false;
};

} // namespace napkin::ui
