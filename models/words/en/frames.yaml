# A model-written grammar of commands with their frames, in HuRIC's conventions. `ostend train roles` draws sentences
# and maps from it, because most frames have few real examples. It plays no part once the model is trained.
#
# Name: [rule, rule, ...]. Generation starts at Sentence. "3x " before a rule makes it three times as likely.
#   a|b|c_d  one of these; _ is a space     $Name  a rule of that name       part?  there three times in ten
#   {Frame ... }  a frame                   *word  the word that evokes it   [Role ... ]  one of its elements
#   @word  a thing, which goes on the map   ~near, ~far  where the next thing is, against the one before
Sentence:
  - 12x $Opening? $Command $Closing?
  - 5x $Opening? $Command and|and|and_then|then $Command
  - $Command $Command and $Command
  - 2x $Reason $Command $Closing?
  - $Need $Command
  - "{Bringing $Wish [Theme $Thing $Attached?] }"
  - 2x $Statement
  - $Statement $Command
  - $Command $Afterthought
  - $Command and $Unframed
  - 4x $Other
Opening: [3x please, 3x robot, robot please, hey|hi|ok robot, now|ok|first|kindly, anna|tom|max, i_want_you_to|i_need_you_to|try_to]
Closing: [4x please, now|thanks|thank_you|robot]
Need: [i need|want|would_like $Thing]
Wish: ["[Beneficiary i] *need|want|would_like|'d_like", "can|could|may [Beneficiary i] *have|get"]
Reason:
  - i lost|left|forgot $Thing
  - i am|'m hungry|thirsty|cold|tired|late|sleepy|bored
  - i want|would_like|need|have to read|cook|sleep|eat|watch_a_film|go_out|take_a_bath|go_to_bed
  - it is|'s cold|dark|late|hot|raining
Other:
  - 3x $Reason
  - hello|hi|thanks|good_morning|good_night|well_done|never_mind|yes|no|stop|wait|okay|hmm|sorry robot?
  - how_are_you|what_time_is_it|who_are_you|what_is_your_name|what_are_you_doing|tell_me_a_joke|are_you_there|i_see
  - the|my|this weather|music|day|idea|news|game|meeting|week|film is|was very? nice|bad|great|long|boring|over today?
  - that|it|this is|'s|was very? nice|great|right|wrong|fine|funny|good|enough
  - i|we|she|they like|liked|saw|bought|had|made|broke|took|love|hate $Thing yesterday?
  - 3x $Thing $Attached?
  - the red|blue|left|other|big|nearest one $Attached?
  - 4x please? $Unframed
Unframed:
  - 5x clean|wash|touch|point_at|point_to|use|water|fold|wipe|choose|select|press|read|count|dry|feed|empty $Object
  - 3x bake|peel|shake|kick|break|cut|iron|dust|repair|measure|label|tilt|stir|heat|lick|burn|wrap|squash|sort $Thing
  - 2x wash|cook|dry|soak|cut|tap|warm|count|melt $Thing in|on|with $Spot
  - read|explain|show|sing|sell $Thing to $Receiver
  - demolish|sanitize|varnish|defrost|deflate|mangle|dissolve|engrave $Checked
  - 3x turn|flip|rotate|shake|tilt|scrub|crush|weigh|paint|degrease the $Openable
  - talk|speak|wave|shout|point to|at $Person
  - clean|dust|repair|wipe|sweep|mop|decorate|touch $Checked
  - use it|this to clean|fill|wipe|cut $Thing

Det: [8x the, 2x my, 2x a, this|that, some|all_the|two|her|your]
Adjective: [red|blue|green|yellow|black|white|brown|big|small|old|new|empty|clean|wooden|plastic|nearest|left|tall|other]
Item:
  - "@cup|mug|book|phone|bottle|plate|key|keys|wallet|pen|towel|pillow|laptop|newspaper|box|bag|apple|knife|spoon|jacket|hat|shoes"
  - "@ball|block|cube|hammer|clamp|bowl|tray|charger|umbrella|camera|blanket|letter|medicine|bread|milk|tea|toy|brush|candle|folder"
  - coffee|tea|paper|tennis|soup|juice|tool|shopping|remote|cereal @cup|box|bag|ball|can|bottle|pot|control
  - "@bottle|glass|cup|box|pack|can|bag|piece of milk|juice|tea|rice|soda|cookies|paper"
Furniture:
  - 4x @table|desk|shelf|sofa|couch|bed|chair|counter|cabinet|drawer|fridge|sink|wardrobe|window|door|bench|basket|tray|floor|stove
  - kitchen|dining|coffee|side|office|bedroom|bathroom @table|desk|shelf|cabinet|counter|chair
RoomName: ["@kitchen|bedroom|bathroom|living_room|dining_room|hall|office|garage|garden|corridor|study|lab|basement|laundry_room"]
Machine: ["@light|lights|lamp|tv|radio|oven|heater|fan|computer|printer|dishwasher|washing_machine|kettle|stereo|alarm|air_conditioner|tap|coffee_maker"]
Name: [anna|john|maria|paul|luca|sara]
Person: [3x $Name, 3x the|that|this|my @man|woman|person|guy|girl|boy|guest|father|friend|nurse|child]
Thing: [8x $Det $Adjective? $Item, $Name 's $Item, $Det $Item with the $Adjective lid|handle|cover|label, $Det $Item and $Det $Item]
Spot: [6x the $Adjective? $Furniture, my|this|that $Furniture, 2x the $Furniture ~near in|of $Room, the $Furniture ~near near|next_to|by the $Furniture]
Room: [6x the $RoomName, my $RoomName, $RoomName]
Device: [5x the|the|my|this $Adjective? $Machine, the $Machine ~near $Where, it|them]
At: [4x on, 2x near, in|inside, next_to|beside|close_to|by, under|behind|in_front_of|on_top_of, on_the_left_of|on_the_right_of|at_the_left_of|to_the_right_of]
Where: [5x $At $Spot, 2x in $Room, $At $Det $Item, on the|your|my left|right]
Attached: [5x ~near $Where, ~near $At the $Item ~near $Where]
Relative: ["{Being_located [Theme that|which] *is|are [Location $Where] }"]
Object: [8x $Thing, 3x $Thing $Attached, $Thing $Relative, 3x it|it|it|them|this|that|one]
To: [4x to $Room, 3x to $Spot, into $Room, onto|into $Spot, to the left|right|side of $Spot, here|there|outside|upstairs]
From: ["4x [Source from $Spot]", "2x [Source from $Room]", "[Source off|out_of $Spot]"]
How: ["[Manner slowly|carefully|quickly|gently|quietly|closely|very_slowly|very_carefully]"]
Can: [can|could|would|will]
Agent: ["6x $Can [Agent you] please?", "[Agent you] should|must|can", "i need|want [Agent you] to"]
Mover: ["8x $Can [Theme you] please?", "let [Theme 's|us]"]
Way: [3x left|right, 2x to the|your left|right, around]
Number: [one|two|three|five|10|30|45|90|180]
Afterthought: ["{Being_located [Theme it|they] should|must|might *be [Location $Where] }", "{Being_located maybe? [Theme it] *is|'s [Location $Where] }"]
Statement:
  - "3x {Being_located *there is|are|'s [Theme a|some|two|many $Adjective? $Item] [Location $Where] }"
  - "{Being_located [Location in $Room] *there is|are [Theme a|some|four $Furniture] }"
  - "3x {Being_located [Theme the|my $Item] *is|are [Location $Where] }"
  - "{Being_located [Theme you|we|i] *are|am [Location in $Room] }"
  - "{Being_in_category [Item the $RoomName] *is [Category very? large|small|dark|tidy|spacious|a_big_room] }"
  - "2x {Being_in_category [Item this|that] *is [Category a|the|my $Adjective? $Kind] }"
Kind: [$RoomName, $Furniture, $Item, $RoomName with a $Adjective? $Furniture]

Command:
  - "5x {Taking $Agent? *take|take|grab|get|pick_up|pick_up|collect|lift|catch|remove [Theme $Object] $From? }"
  - "2x {Taking *take|grab|get [Theme $Thing $Attached] }"
  - "{Taking *pick|lift [Theme it|them|this|that] up }"
  - "4x {Bringing $Agent? *bring|bring|get|fetch|carry [Beneficiary me|me|us] [Theme $Object] $From? }"
  - "4x {Bringing $Agent? *bring|take|take|carry|move|deliver [Theme $Object] $From? [Goal $To] }"
  - "3x {Bringing *bring|take|take|carry [Theme $Det $Item $Attached?] [Goal ~far $At the $Furniture $Attached?] }"
  - "{Bringing $Agent? *bring|take|carry|deliver [Theme $Object] [Beneficiary to $Receiver] }"
  - "{Bringing $Agent? *bring|fetch|carry [Theme $Thing] $From? $How? }"
  - "{Bringing *bring|take|carry [Theme it|them|this] [Goal here|there|outside|upstairs|out|back] }"
  - "{Bringing *take|lead|bring [Theme me|him|us] [Goal to $Room] }"
  - "{Bringing *push|slide|pull|drag [Theme $Thing] [Goal $To] }"
  - "5x {Placing $Agent? *put|put|put|place|place|set|lay|hang|stack|throw|insert [Theme $Placed] [Goal $Onto] }"
  - "2x {Giving $Donor? *give|pass|hand [Recipient me|me|him|her|us] [Theme $Thing $Attached?] }"
  - "{Giving $Donor? *give|pass|hand [Theme $Thing] [Recipient to $Receiver] }"
  - "2x {Releasing *drop|release|release|put_down [Theme $Placed] $Dropped? }"
  - "2x {Manipulation *grasp|grasp|grip|hold [Entity $Object] }"
  - "6x {Motion $Mover? *go|go|go|move|walk|drive|come|head|return [Goal $Toward] $Manner? }"
  - "2x {Motion $Mover? *go|move|drive|step [Direction forward|backward|back|ahead|left|right|to_your_left|to_your_right] $Far? $Manner? }"
  - "{Motion $How? *go|move|walk $Path }"
  - "{Motion *go|move|step [Source away from $Spot] }"
  - "4x {Locating $Perceiver? $Before? *find|find|locate $ForMe? [Sought_entity $Sought] $Ground? for_me? }"
  - "3x {Locating *search|look [Sought_entity for $Sought] $Ground? }"
  - "{Locating *search [Ground in? $Room] [Sought_entity for $Thing] }"
  - "3x {Cotheme $Mover? $Before? *follow|follow|follow|accompany|escort [Cotheme $Followed] $Along? }"
  - "{Cotheme *come|go|walk [Cotheme with me|him|her] $Along? }"
  - "2x {Change_direction *turn|turn|rotate|veer|steer [Direction $Way] $Angle? $Speed? }"
  - "3x {Change_operational_state $Agent? *turn|switch [Operational_state on|off] [Device $Device] }"
  - "2x {Change_operational_state $Agent? *turn|switch|shut [Device $Device] [Operational_state on|off] }"
  - "{Change_operational_state *put|power [Device the $Machine] [Operational_state on|off] }"
  - "{Change_operational_state $Agent? *start|restart|activate|deactivate|reboot|stop [Device the $Machine] }"
  - "2x {Closure $Agent? *open|close|shut [Containing_object the $Adjective? @box|jar|bottle|drawer|fridge|cabinet|cupboard|wardrobe|oven|can|bag|closet] }"
  - "2x {Closure $Agent? *open|close|shut [Container_portal the @door|window|curtains|blinds|gate|shutters|front_door|lid $Attached?] }"
  - "{Closure *open|close [Containing_object it|them] }"
  - "2x {Inspecting $Inspector? *check|inspect|examine|control [Ground $Checked] }"
  - "{Inspecting *check|inspect [Ground $Checked] [Unwanted_entity for any? damage|leaks|mail|stains|intruders] }"
  - "2x {Inspecting $Inspector? *check|check|see|verify if|whether [Ground $Device] [Desired_state is|are on|off|open|closed|empty|ready|clean|full] }"
  - "{Perception_active *look [Phenomenon at $Seen] }"
  - "{Perception_active *watch|observe [Phenomenon $Seen] }"
  - "2x {Arriving *enter|enter|reach [Goal $Room] $Path? }"
  - "{Attaching *connect|attach|plug|fasten [Item $Device] [Goal to|into $Outlet] }"
  - "{Attaching *disconnect|detach|unplug [Item $Device] [Goal from $Outlet] }"
  - "{Attaching *connect|disconnect [Goal to|from $Outlet] }"
  # Verbs that the grammar does not list, and verbs whose object decides.
  - "2x {Taking $Agent? *seize|snatch|retrieve|withdraw|steal|recover|obtain|yank|heft|unload|gather_up|dig_out|pull_out [Theme $Object] $From? }"
  - "2x {Bringing $Agent? *transport|tote|send|shuttle|tow|tug|transfer|rush|return|roll [Theme $Object] $From? [Goal ~far $To] }"
  - "2x {Placing $Agent? *position|store|shelve|prop|rest|slot|stuff|plop|lean|arrange|hide|slip|pile [Theme $Placed] [Goal $Onto] }"
  - "{Giving *loan|present|serve|supply|toss [Recipient me|him|her|us] [Theme $Thing] }"
  - "{Giving *loan|present|serve|donate|entrust [Theme $Thing] [Recipient to $Receiver] }"
  - "{Releasing *abandon|ditch|let_go_of|let_go|dump|jettison [Theme $Placed] $Dropped? }"
  - "{Manipulation *clutch|cradle|clench|squeeze [Entity $Object] }"
  - "2x {Motion $Mover? *run|amble|march|creep|navigate|travel|advance|roll|race|sneak|climb|continue [Goal $Toward] $Manner? }"
  - "{Motion *advance|reverse|creep|roll|continue|run [Direction forward|backward|back|ahead|straight] $Far? }"
  - "{Motion *advance|creep|continue|travel|run $Path }"
  - "2x {Motion $Mover? *take|take|take|cross|climb|descend [Path the $Adjective? $Route] $Onward? }"
  - "{Locating *seek|discover|detect|spot|trace|unearth|seek_out|ferret_out|dig_up|root_out [Sought_entity $Sought] $Ground? }"
  - "{Locating *forage|scout|search [Sought_entity for $Sought] $Ground? }"
  - "{Locating *scour|comb|ransack [Ground $Room] [Sought_entity for $Thing] }"
  - "{Cotheme *chase|trail|stalk|track|join [Cotheme $Followed] $Along? }"
  - "{Change_direction *spin|swerve|swing|bear|twist [Direction $Way] $Angle? }"
  - "2x {Change_operational_state $Agent? *open|open|close|close|shut [Device the $Adjective? $Switched] }"
  - "2x {Change_operational_state $Agent? *enable|ignite|launch|run|halt|cut|silence|douse|boot|power_down|start_up|power_up|crank_up|put_out [Device the $Machine] }"
  - "{Change_operational_state *flick|flip|shut|put|power [Operational_state on|off] [Device the $Machine] }"
  - "{Closure *lock|unlatch|bolt|unbar|reopen|secure [Container_portal the @door|window|gate|front_door] }"
  - "{Closure *raise|lower|pull|lift|shut [Container_portal the @curtains|blinds|shutters] }"
  - "{Closure *lock|unseal|uncap|unzip|cork|reopen|unscrew [Containing_object the @box|jar|bottle|bag|cabinet|drawer] }"
  - "{Closure *open|close [Containing_object the @oven|fridge|microwave|dishwasher|washing_machine|laptop|freezer] }"
  - "{Inspecting *scan|review|study|investigate|assess|test|explore|patrol [Ground $Checked] }"
  - "{Perception_active *peer|glance|peek|glare [Phenomenon at $Seen] }"
  - "{Perception_active *view|eye|contemplate|admire [Phenomenon $Seen] }"
  - "{Attaching *link|couple|tie|clip|wire|tether [Item $Device] [Goal to $Outlet] }"
  - "{Attaching *unlink|untie|separate|decouple [Item $Device] [Goal from $Outlet] }"
  - "{Attaching *plug_in|link_up|unplug|reconnect [Item the $Machine] }"
  - "{Motion *reach|approach [Goal $Spot] }"
  - "{Locating *hunt_down|seek_out|ferret_out|root_out|search_out [Sought_entity $Thing] $Ground? }"
  - "{Motion *head|run|bolt [Goal for $Spot] }"
  # What can be opened can have other things done to it.
  - "2x {Taking *raise|raise|lift|pull_out|hoist|remove|recover [Theme the $Openable] }"
  - "2x {Bringing *push|pull|pull|drag|tow|shove|move [Theme the $Openable] }"
  - "{Cotheme *follow|chase|track [Cotheme the $Openable] }"
  - "{Releasing *lower|drop|release|abandon [Theme the $Openable] }"
  - "{Locating *find|locate|seek [Sought_entity the $Openable] }"
Openable: ["@box|box|box|jar|bottle|bag|cabinet|drawer|kettle|laptop"]
Route: ["@corridor|hallway|stairs|staircase|elevator|ramp|path|passage|exit"]
Onward: ["[Goal to $Room]"]
Switched: ["@tap|tap|faucet|water|gas|shower|valve|light|lights|tv|radio|heating|lamp"]
Before: [$How, 2x just|now|also]
ForMe: [me|us, me|us|quickly]
Receiver: [2x me, 3x $Person]
Placed: [5x $Thing, 2x it|it|them|this|that, $Thing $Attached]
Onto: [6x ~far $Where, ~far into|onto $Spot, here|there]
Dropped: ["[Goal ~far $Where]"]
Donor: ["$Can [Donor you] please?"]
Perceiver: ["$Can [Perceiver you] please?"]
Inspector: ["$Can [Inspector you] please?"]
Toward: [5x $To, 2x near|next_to|close_to|towards|behind|in_front_of $Spot, in $Room, back to $Room]
Manner: [$How, $Path]
Path: ["[Path through|through|via|along|across|around|past|by_passing the front|back|garden|office|side? @door|corridor|hall|wall|gate]"]
Far: ["[Distance $Number meters|steps|metres]", "[Distance a_bit|a_little]"]
Sought: [8x $Thing, $Person, the $Furniture, it|them, $Thing $Relative]
Ground: ["3x [Ground in $Room]", "[Ground in|on|under $Spot]"]
Followed: [4x me|me|him|her|us, 3x $Person, the @man|woman|person in|with the $Adjective shirt|hat|coat, the @person|man behind|in_front_of|near you|me]
Along: ["3x [Goal to|into $Room]", $How, $Path]
Angle: ["[Angle by? $Number degrees]"]
Speed: ["[Speed slowly|quickly|fast]"]
Checked: [$Thing, $Room, $Spot, $Device]
Seen: [$Thing $Attached?, $Spot, $Person, me|it|this]
Outlet: [the @socket|outlet|charger|router|computer|wall|network|power_strip $Attached?]
