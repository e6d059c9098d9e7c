"""Each way out as a page words it: a control to use, and never a command."""

from scorekeeper.text.i18n import N_
from scorekeeper.text.ways_out import WayOut

WORDING = {
    WayOut.CORRECT_DATE: N_("If that is a slip, correct it under “Rules and details”."),
    WayOut.UNDO_DELETE: N_("The organiser can bring it back under “Evenings”."),
    WayOut.CHANGE_RULES: N_("If that is not meant, start again with other “House rules”."),
    WayOut.RELABEL: N_("If that was a mistake, choose the new one below."),
    WayOut.DISCARD_TOURNAMENT: N_("Look again, and then delete it with its results."),
    WayOut.RESTORE_TOURNAMENT: N_("It can be brought back under Evenings, “Deleted sessions”."),
    WayOut.GIVE_TOTALS_AT_CHANGE: N_(
        "If they did play, enter the totals again, with those at the change of players."
    ),
    WayOut.REDO: N_("If you did not mean this undo, do it again."),
    WayOut.RESCORE_SESSION: N_("The organiser can score a session again by other rules."),
    WayOut.CHOOSE_ONE_SEASON: N_("Choose one under “Season”."),
    WayOut.CHOOSE_PORT: N_("Choose another port."),
    WayOut.CHOOSE_SEASON: N_("Choose one under “Season”."),
    WayOut.CHOOSE_WHOSE_SCORES: N_(
        "Choose under “Where the scores differ” whose points count. "
        "If your club has house rules, give them under “House rules”."
    ),
    WayOut.CONFIRM_POINTS: N_("Say what the points are, or choose another column for them."),
    WayOut.CONFIRM_OR_CHOOSE_POINTS: N_(
        "Say what the points are, or choose another column for them."
    ),
    WayOut.CORRECT_LAYOUT: N_("Give that column or row a role."),
    WayOut.EDIT_LAYOUT: N_("Remove them from the file."),
    WayOut.JOIN_OR_LEAVE_OUT_ROW: N_("Or say here what it is."),
    WayOut.LEAVE_OUT_COLUMN: N_("If that column is not needed, leave it out below."),
    WayOut.LEAVE_OUT_PART: N_("A row or a column that is not needed can be left out below."),
    WayOut.LEAVE_OUT_PLAYERS: N_("Empty the field “Players”."),
    WayOut.SAY_BLANK_IS_ZERO: N_("Say whether an empty cell means 0 points."),
    WayOut.CHOOSE_POINTS_COLUMN: N_(
        "Choose “Points” over each column that counts. Several are added up."
    ),
    WayOut.CHOOSE_ODD_TABLES: N_("Choose them under “More settings”."),
    WayOut.LIST_PENALTIES: N_("The organiser's page lists them."),
    WayOut.SETTLE_SEATS: N_("Until that is settled, the ranking may be wrong."),
    WayOut.CHOOSE_TABS: N_("Choose the tabs that count."),
    WayOut.GIVE_AWAY_WORD: N_("It may mean that the player was away."),
    WayOut.GIVE_COLUMN_ROLE: N_("What is it?"),
    WayOut.GIVE_ROLES: N_("Or choose over each column what it holds."),
    WayOut.GIVE_ROW_DATE: N_("Give it under “Date”."),
    WayOut.GIVE_ROW_ROLE: N_("Or say here what it is."),
    WayOut.CREATE_TOURNAMENT: N_("“New tournament” makes one."),
    WayOut.DISCARD_DEALS: N_(
        "To throw them away, choose “Unseat this round and discard its deals”."
    ),
    WayOut.DISCARD_WITH_IMPORT: N_("Take the import back all the same?"),
    WayOut.END_OPEN_TABLES: N_(
        "Wait for them, or end them as they stand under “Cut the round short, or take it back”."
    ),
    WayOut.FIND_WHO_SAT_WHERE: N_("“Evenings” lists who sat where."),
    WayOut.GIVE_DATE: N_("Give it under “Date”."),
    WayOut.GIVE_DATE_ORDER: N_("Choose the order under “Dates such as 03/04/2026”."),
    WayOut.GIVE_GAME: N_("Choose it under “Game”."),
    WayOut.GIVE_PAIR_ORDER: N_(
        "Format the column as text and type it again, or say how it read them under “A 4/3 that became a date”."
    ),
    WayOut.GIVE_PLAYERS: N_("Type the names under “Players”, in seat order and with commas."),
    WayOut.KEEP_UNEVEN_POINTS: N_(
        "Correct them, or keep them under “Where the scores differ”. "
        "If a column is no player, type the names under “Players”."
    ),
    WayOut.LEAVE_OUT_GAME: N_("Set “Game” to “As the sheet says”."),
    WayOut.LEAVE_OUT_ROW: N_("Or say here what it is."),
    WayOut.LIST_FORMER_NAMES: N_("The organiser can list them."),
    WayOut.LIST_IMPORTS: N_("The import page lists them."),
    WayOut.LIST_LINKS: N_("“Invite phones” shows them."),
    WayOut.LIST_PLAYERS: N_("“Players” lists them all."),
    WayOut.LIST_RULES: N_("A session's “Rules and details” lists them all."),
    WayOut.LIST_SESSIONS: N_("“Evenings” lists them."),
    WayOut.LOWER_MIN_DEALS: N_("Ask for fewer deals."),
    WayOut.MAKE_POINTS_COUNT: N_(
        "The organiser can make these points count, by adding them to this table or by recording "
        "that two players sat in each other's seats."
    ),
    WayOut.MERGE_PLAYERS: N_("If they are one person, join the two names."),
    WayOut.MERGE_SPELLINGS: N_("If so, the organiser can join the two names under “Players”."),
    WayOut.NAME_OR_REOPEN_SESSION: N_("Open session {id} to correct it, or start a new one."),
    WayOut.NAME_TOURNAMENT_TABLE: N_("Open one from the tournament's page."),
    WayOut.RECORD_DEALS: N_("Record some with “New session”."),
    WayOut.RENAME_IN_CLUB: N_("The organiser can change it everywhere."),
    WayOut.RENAME_PLAYER: N_("Rename one of them to tell them apart."),
    WayOut.RESTORE_BACKUP: N_("The organiser can go back to a backup under “Backups”."),
    WayOut.SAY_CARRIED_OR_RESTART: N_("Say under “Points” whether they do."),
    WayOut.SAY_EACH_OR_RUNNING: N_("Say which under “Points”."),
    WayOut.LIST_PAYMENTS: N_("The organiser can list them."),
    WayOut.REMOVE_PAYMENT: N_("If that is a slip, the organiser can remove it."),
    WayOut.SEE_BALANCES: N_("The balances show what is still owed."),
    WayOut.SEE_CHAMPIONSHIP: N_("It is under “Championship”."),
    WayOut.SET_RATE: N_(
        "The organiser gives a rate under “Club”, or under a session's “Rules and details”."
    ),
    WayOut.SETTLE_EVENING: N_("The organiser can settle them together."),
    WayOut.SAY_WHOSE_PAYMENTS: N_("Tick those, or say that there is none."),
    WayOut.SPLIT_PLAYER: N_("Use “Two people were entered under this name” instead."),
    WayOut.SETTLE_CONFLICTS: N_("Choose under each one which version stays."),
    WayOut.STORE_BIDS: N_("Enter the bids first."),
    WayOut.START_SESSION: N_("Start one with “New session”."),
    WayOut.STOP_SERVER_OR_CHOOSE_PORT: N_("Choose another port."),
    WayOut.UNDO_IMPORT: N_("It can be taken back under “Imports”."),
    WayOut.USE_BENCH: N_("Put those who wait on the bench."),
}
