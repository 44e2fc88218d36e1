"""Every feature that the bot has: its cogs, its words for refusals, and the cards of its modes."""

from typing import Any

from hunch_cogs.coach.commands import Coach
from hunch_cogs.coach.refusals import cause as about_coach
from hunch_cogs.coach.reverse import Reverse
from hunch_cogs.core.chat_cards import cause as about_chats
from hunch_cogs.core.cog import Cog
from hunch_cogs.core.refusals import cause as about_discord
from hunch_cogs.daily.commands import DailyCog
from hunch_cogs.daily.game_cards import DailyCards
from hunch_cogs.daily.refusals import cause as about_daily
from hunch_cogs.duels.cards import DuelCards
from hunch_cogs.duels.commands import Duels
from hunch_cogs.duels.refusals import cause as about_duels
from hunch_cogs.economy.admin import EconomyCog
from hunch_cogs.economy.limits import LimitsCog
from hunch_cogs.economy.refusals import cause as about_economy
from hunch_cogs.economy.shop import ExtrasCog, Shop
from hunch_cogs.economy.wallet import Wallet
from hunch_cogs.games.board import BoardCog
from hunch_cogs.games.refusals import cause as about_games
from hunch_cogs.games.results import ResultsCog
from hunch_cogs.home.commands import HomeCog
from hunch_cogs.insights.commands import InsightsCog
from hunch_cogs.learn.lessons import Lessons
from hunch_cogs.learn.practice_cards import PracticeCards
from hunch_cogs.learn.puzzles import Puzzles
from hunch_cogs.learn.refusals import cause as about_puzzles
from hunch_cogs.lobby.posts import LobbyPosts
from hunch_cogs.moderation.cards import cause as about_moderation
from hunch_cogs.moderation.commands import Moderation
from hunch_cogs.parties.commands import Parties
from hunch_cogs.parties.mole_cards import MoleCards
from hunch_cogs.parties.refusals import cause as about_parties
from hunch_cogs.parties.table_cards import CoopCards
from hunch_cogs.parties.versus_cards import VersusCards
from hunch_cogs.races.cards import RaceCards
from hunch_cogs.races.commands import Races
from hunch_cogs.races.messages import RaceMessages
from hunch_cogs.races.refusals import cause as about_races
from hunch_cogs.scores.leaderboards import Leaderboards
from hunch_cogs.scores.profiles import Profiles
from hunch_cogs.scores.refusals import cause as about_scores
from hunch_cogs.scores.roles import WonRoles
from hunch_cogs.servers.channel_rules import ChannelRulesCog, RulesCog
from hunch_cogs.servers.permissions import Permissions
from hunch_cogs.servers.refusals import cause as about_servers
from hunch_cogs.servers.settings import SettingsCog
from hunch_cogs.setup.channel_rules import RulesPanel
from hunch_cogs.setup.giveaways import GiveawayPanel
from hunch_cogs.setup.panel import SetupPanel
from hunch_cogs.setup.refusals import cause as about_setup
from hunch_cogs.setup.tournaments import TournamentPanel
from hunch_cogs.setup.welcome import Welcome
from hunch_cogs.solo.ladder import LadderCog
from hunch_cogs.solo.ladder_cards import LadderCards
from hunch_cogs.solo.play import PlayCog
from hunch_cogs.solo.play_cards import SoloCards
from hunch_cogs.solo.refusals import cause as about_solo
from hunch_cogs.solo.stake_cards import StakedCards
from hunch_cogs.tournaments.commands import Tournaments
from hunch_cogs.tournaments.game_cards import TournamentCards
from hunch_cogs.tournaments.hosting import Hosting
from hunch_cogs.tournaments.posts import TournamentPosts
from hunch_cogs.tournaments.refusals import cause as about_tournaments
from hunch_cogs.traps.cards import TrapCards, TryCards
from hunch_cogs.traps.commands import Traps
from hunch_cogs.traps.refusals import cause as about_traps
from hunch_cogs.ui.game.modes import ModeCards
from hunch_cogs.ui.refusals import Cause
from hunch_cogs.upkeep.loops import Upkeep
from hunch_cogs.upkeep.privacy import Privacy
from hunch_cogs.upkeep.server_events import ServerEvents
from hunch_cogs.week.posts import WeekPosts

COGS: tuple[type[Cog], ...] = (
    PlayCog,
    BoardCog,
    ResultsCog,
    HomeCog,
    RulesCog,
    Coach,
    Lessons,
    Puzzles,
    DailyCog,
    WeekPosts,
    Duels,
    Parties,
    Traps,
    Races,
    RaceMessages,
    LobbyPosts,
    Tournaments,
    TournamentPosts,
    Hosting,
    WonRoles,
    Reverse,
    Wallet,
    LadderCog,
    Shop,
    ExtrasCog,
    LimitsCog,
    Privacy,
    EconomyCog,
    Moderation,
    Leaderboards,
    Profiles,
    ChannelRulesCog,
    SettingsCog,
    Permissions,
    InsightsCog,
    Welcome,
    SetupPanel,
    RulesPanel,
    TournamentPanel,
    GiveawayPanel,
    ServerEvents,
    Upkeep,
)


REFUSALS: tuple[Cause, ...] = (
    about_chats,
    about_coach,
    about_daily,
    about_discord,
    about_duels,
    about_economy,
    about_games,
    about_moderation,
    about_parties,
    about_puzzles,
    about_races,
    about_scores,
    about_servers,
    about_setup,
    about_solo,
    about_tournaments,
    about_traps,
)


MODE_CARDS: tuple[ModeCards[Any], ...] = (
    SoloCards(),
    StakedCards(),
    LadderCards(),
    DailyCards(),
    RaceCards(),
    DuelCards(),
    TournamentCards(),
    CoopCards(),
    VersusCards(),
    MoleCards(),
    TrapCards(),
    TryCards(),
    PracticeCards(),
)
